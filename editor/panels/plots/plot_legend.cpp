#include "editor/panels/plots/plot_legend.h"

#include "editor/panels/plots/plot_font.h"

#include <QKeyEvent>
#include <QScrollBar>

namespace silt {
namespace {

constexpr int nameRole = Qt::UserRole;

} // namespace

PlotLegend::PlotLegend(Place place, QWidget *parent)
    : QListWidget(parent)
    , m_place(place)
{
    setFont(plotFont());
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::TabFocus);
    setSelectionMode(SingleSelection);
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setIconSize(sampleSize);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMouseTracking(true);
    connect(this, &QListWidget::itemEntered, this, &PlotLegend::pointAt);
    connect(this, &QListWidget::viewportEntered, this, [this] { pointAt(nullptr); });
    connect(this, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem *entry) {
        if (hasFocus())
            pointAt(entry);
    });
}

void PlotLegend::setEntries(const std::vector<Entry> &entries)
{
    // Entries come and go during a run, so the current entry is tracked by name and not by row.
    const QVariant current = currentItem() ? currentItem()->data(nameRole) : QVariant();
    const QSignalBlocker blocker(this);
    for (int row = 0; const Entry &entry : entries) {
        if (row == count())
            addItem(QString());
        QListWidgetItem &shown = *item(row++);
        if (current == entry.name && currentItem() != &shown)
            setCurrentItem(&shown, hasFocus() ? QItemSelectionModel::ClearAndSelect
                                              : QItemSelectionModel::NoUpdate);
        const bool isLeftOut = entry.state == Series::State::LeftOut;
        const QString text = entry.text.simplified();
        shown.setData(nameRole, entry.name);
        shown.setText(text);
        if (shown.data(Qt::DecorationRole).value<QPixmap>().toImage() != entry.sample.toImage())
            shown.setData(Qt::DecorationRole, entry.sample);
        shown.setCheckState(entry.state == Series::State::Shown ? Qt::Checked : Qt::Unchecked);
        shown.setForeground(isLeftOut ? palette().placeholderText() : QBrush());
        shown.setToolTip(
            "<b>" + text.toHtmlEscaped() + "</b><br>"
            + (isLeftOut
                   ? tr("It hardly changes, so it is left out of the scale. Click to show it.")
                   : tr("Click to switch it, or with Shift to show it alone.")));
    }
    while (count() > std::ssize(entries))
        delete item(count() - 1);
    setHidden(entries.empty());
}

void PlotLegend::fitInto(QSize plot)
{
    const int rowHeight = std::max(fontMetrics().height(), 15) + 1;
    const int scrollBar = verticalScrollBar()->sizeHint().width() + 2;
    if (m_place == Place::Above) {
        const int room = plot.width() - scrollBar - 2;
        int rows = 1;
        for (int row = 0, used = 0; row < count(); ++row) {
            const int width = std::min(widthOf(row), room);
            item(row)->setSizeHint({width, rowHeight});
            rows += used + width > room ? 1 : 0;
            used = used + width > room ? width : used + width;
        }
        setFixedHeight(std::clamp(plot.height() / 4 / rowHeight, 1, rows) * rowHeight + 1);
        return;
    }
    const int room = std::max(plot.width() / 3 - scrollBar, 1);
    int widest = 1;
    for (int row = 0; row < count(); ++row)
        widest = std::clamp(widthOf(row), widest, room);
    const int rows = std::max(plot.height() / rowHeight, 1);
    const int columns = std::clamp((count() + rows - 1) / rows, 1, room / widest);
    for (int row = 0; row < count(); ++row)
        item(row)->setSizeHint({widest, rowHeight});
    setFixedWidth(columns * widest + scrollBar);
}

bool PlotLegend::event(QEvent *event)
{
    // These keys would otherwise play, pause or seek the run.
    constexpr std::array ownKeys{Qt::Key_Space, Qt::Key_Home, Qt::Key_End};
    if (event->type() == QEvent::ShortcutOverride
        && std::ranges::count(ownKeys, static_cast<QKeyEvent *>(event)->key()) > 0) {
        event->accept();
        return true;
    }
    const bool isHandled = QListWidget::event(event);
    if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut
        || event->type() == QEvent::Leave) {
        QListWidgetItem *entry = hasFocus() ? currentItem() : nullptr;
        clearSelection();
        if (entry)
            entry->setSelected(true);
        pointAt(entry);
    }
    return isHandled;
}

void PlotLegend::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Space)
        use(currentItem(), false);
    else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        use(currentItem(), true);
    else if (!event->text().isEmpty())
        event->ignore(); // the plot uses these keys to zoom
    else {
        QListWidget::keyPressEvent(event);
        event->accept(); // an arrow at the end of the list must not zoom the plot
    }
}

void PlotLegend::mousePressEvent(QMouseEvent *event)
{
    if (event->button() == Qt::LeftButton)
        use(itemAt(event->pos()), event->modifiers().testFlag(Qt::ShiftModifier));
}

void PlotLegend::use(const QListWidgetItem *entry, bool isAlone)
{
    if (!entry)
        return;
    const QString name = entry->data(nameRole).toString();
    if (isAlone)
        Q_EMIT singledOut(name);
    else
        Q_EMIT switched(name, entry->checkState() != Qt::Checked);
}

void PlotLegend::pointAt(const QListWidgetItem *entry)
{
    Q_EMIT pointedAt(entry ? entry->data(nameRole).toString() : QString());
}

int PlotLegend::widthOf(int row) const
{
    const int margin = style()->pixelMetric(QStyle::PM_FocusFrameHMargin) + 1;
    return style()->pixelMetric(QStyle::PM_IndicatorWidth) + sampleSize.width()
           + fontMetrics().horizontalAdvance(item(row)->text()) + 6 * margin + 2;
}

} // namespace silt
