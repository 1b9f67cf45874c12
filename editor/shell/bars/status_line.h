#pragma once

#include <QTimer>
#include <QWidget>

class QLabel;

namespace silt {

/// Fills the middle of the status bar, where a hint or a message shares its room with a readout. If
/// room is short, a message has priority over the readout, and the readout over the hint.
class StatusLine : public QWidget
{
public:
    StatusLine();

    /// Also removes any message that is showing.
    void setHint(const QString &hint);
    /// Shows a message in place of the hint for a few seconds.
    void tell(const QString &message);
    void setReadout(const QString &readout);

private:
    void resizeEvent(QResizeEvent *event) override;
    void showHint();
    void arrange();

    QString m_hint;
    QLabel *m_words;
    QLabel *m_readout;
    QTimer m_messageTimer;
};

} // namespace silt
