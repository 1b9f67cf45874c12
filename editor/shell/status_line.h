#pragma once

#include <QTimer>
#include <QWidget>

class QLabel;

namespace silt {

/// The middle of the status bar, where a hint or a message shares its room with a readout. The hint
/// gives way to the readout, and the readout to a message.
class StatusLine : public QWidget
{
public:
    StatusLine();

    /// Also ends a message.
    void setHint(const QString &hint);
    /// For a few seconds, in place of the hint.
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
