#include "editor/shell/bars/status_line.h"

#include <QLabel>
#include <QStylePainter>

namespace silt {
namespace {

class ElidingLabel final : public QLabel
{
public:
    ElidingLabel(const QString &id, QWidget *parent)
        : QLabel(parent)
    {
        setObjectName(id);
        setTextFormat(Qt::PlainText);
        setContentsMargins(8, 0, 8, 0);
    }

private:
    void paintEvent(QPaintEvent * /*event*/) override
    {
        const QRect room = contentsRect();
        QStylePainter(this).drawItemText(
            room, Qt::AlignVCenter | Qt::TextSingleLine, palette(), true,
            fontMetrics().elidedText(text(), Qt::ElideRight, room.width() + 1), foregroundRole());
    }
};

} // namespace

StatusLine::StatusLine()
    : m_words(new ElidingLabel("hint", this))
    , m_readout(new ElidingLabel("readout", this))
{
    m_messageTimer.setSingleShot(true);
    m_messageTimer.callOnTimeout(this, &StatusLine::showHint);
}

void StatusLine::setHint(const QString &hint)
{
    m_hint = hint;
    showHint();
}

void StatusLine::tell(const QString &message)
{
    m_words->setForegroundRole(QPalette::BrightText);
    m_words->setText(message);
    m_messageTimer.start(std::chrono::seconds(5));
    arrange();
}

void StatusLine::setReadout(const QString &readout)
{
    m_readout->setText(readout);
    arrange();
}

void StatusLine::resizeEvent(QResizeEvent * /*event*/)
{
    arrange();
}

void StatusLine::showHint()
{
    m_messageTimer.stop();
    m_words->setForegroundRole(QPalette::PlaceholderText);
    m_words->setText(m_hint);
    arrange();
}

/// Places the labels by hand, as a layout would lay out the whole window again for each readout.
void StatusLine::arrange()
{
    const int reserved = m_messageTimer.isActive() ? m_words->sizeHint().width() : 0;
    const int split =
        std::min(width(), std::max(reserved, width() - m_readout->sizeHint().width()));
    m_words->setGeometry(0, 0, split, height());
    m_readout->setGeometry(split, 0, width() - split, height());
}

} // namespace silt
