#include "editor/clouds/panels/stops_editor.h"

#include <QColorDialog>
#include <QKeyEvent>
#include <QPainter>

namespace silt::clouds {
namespace {

constexpr double handleRadius = 4.5;
constexpr std::array ownKeys{Qt::Key_Left,   Qt::Key_Right,  Qt::Key_Up,
                             Qt::Key_Down,   Qt::Key_PageUp, Qt::Key_PageDown,
                             Qt::Key_Insert, Qt::Key_Delete, Qt::Key_Return};

double inHundredths(double value)
{
    return std::round(100 * value) / 100;
}

} // namespace

StopsEditor::StopsEditor(std::optional<double> highest)
    : m_highest(highest)
{
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

void StopsEditor::show(const Curve &curve, double usual)
{
    std::vector<Handle> handles;
    for (const auto &[at, value] : curve)
        handles.push_back({at, value});
    setHandles(std::move(handles), {.value = usual});
}

void StopsEditor::show(const Gradient &gradient, Rgb usual)
{
    std::vector<Handle> handles;
    for (const auto &[at, colour] : gradient)
        handles.push_back({at, 0, colour});
    setHandles(std::move(handles), {.colour = usual});
}

Curve StopsEditor::curve() const
{
    Curve stops;
    for (const Handle &handle : m_handles)
        stops.push_back({handle.at, handle.value});
    return stops;
}

Gradient StopsEditor::gradient() const
{
    Gradient stops;
    for (const Handle &handle : m_handles)
        stops.push_back({handle.at, handle.colour});
    return stops;
}

bool StopsEditor::event(QEvent *event)
{
    // The window has shortcuts of the same keys.
    if (event->type() == QEvent::ShortcutOverride
        && std::ranges::count(ownKeys, dynamic_cast<QKeyEvent &>(*event).key()) > 0)
        event->accept();
    return QWidget::event(event);
}

void StopsEditor::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QLinearGradient colours(area().topLeft(), area().topRight());
    QPolygonF line;
    constexpr int steps = 100;
    for (int step = 0; step <= steps; ++step) {
        const Handle sample = sampleAt(1.0 * step / steps);
        colours.setColorAt(sample.at, sample.colour.packed());
        line.append(positionOf(sample));
    }
    painter.setPen(palette().color(hasFocus() ? QPalette::Highlight : QPalette::Mid));
    painter.setBrush(m_highest ? palette().base() : QBrush(colours));
    painter.drawRect(area());
    if (m_highest) {
        painter.setPen(palette().color(QPalette::PlaceholderText));
        if (m_chosen < m_handles.size())
            painter.drawText(area().adjusted(6, 0, -6, 0), Qt::AlignHCenter | Qt::AlignBottom,
                             tr("%L1 at %2%")
                                 .arg(m_handles[m_chosen].value)
                                 .arg(qRound(100 * m_handles[m_chosen].at)));
        painter.setPen(QPen(palette().color(QPalette::Link), 1.5));
        painter.drawPolyline(line);
    }
    for (std::size_t index = 0; const Handle &handle : m_handles) {
        painter.setPen(QPen(palette().color(QPalette::Text), index++ == m_chosen ? 2.5 : 1));
        painter.setBrush(m_highest ? palette().base() : QColor(handle.colour.packed()));
        painter.drawEllipse(positionOf(handle), handleRadius, handleRadius);
    }
}

void StopsEditor::mousePressEvent(QMouseEvent *event)
{
    const std::optional<std::size_t> hit = handleAt(event->position());
    m_chosen = hit.value_or(m_chosen);
    if (event->button() == Qt::RightButton && hit) {
        removeChosen();
    } else if (event->button() == Qt::LeftButton && !hit && m_handles.size() < maxStops) {
        add(std::clamp((event->position().x() - area().left()) / area().width(), 0.0, 1.0));
        moveChosenTo(event->position());
    }
    update();
}

void StopsEditor::mouseMoveEvent(QMouseEvent *event)
{
    if (event->buttons().testFlag(Qt::LeftButton))
        moveChosenTo(event->position());
}

void StopsEditor::mouseDoubleClickEvent(QMouseEvent *event)
{
    if (event->button() == Qt::LeftButton)
        pickColour();
}

void StopsEditor::keyPressEvent(QKeyEvent *event)
{
    const Handle chosen = m_chosen < m_handles.size() ? m_handles[m_chosen] : Handle();
    const int key = event->key();
    const auto sign = [key](Qt::Key more, Qt::Key less) {
        return key == more ? 1 : (key == less ? -1 : 0);
    };
    if (std::ranges::count(ownKeys, key) == 0) {
        QWidget::keyPressEvent(event);
    } else if (key == Qt::Key_Insert) {
        add((chosen.at + (m_chosen + 1 < m_handles.size() ? m_handles[m_chosen + 1].at : 1)) / 2);
        Q_EMIT edited();
    } else if (key == Qt::Key_Delete) {
        removeChosen();
    } else if (key == Qt::Key_Return) {
        pickColour();
    } else if (const int step = sign(Qt::Key_PageDown, Qt::Key_PageUp); step != 0) {
        m_chosen =
            (m_chosen + m_handles.size() + step) % std::max<std::size_t>(m_handles.size(), 1);
    } else {
        moveChosen(chosen.at + 0.02 * sign(Qt::Key_Right, Qt::Key_Left),
                   chosen.value + 0.05 * sign(Qt::Key_Up, Qt::Key_Down));
    }
    update();
}

double StopsEditor::top() const
{
    double highest = m_highest.value_or(1);
    for (const Handle &handle : m_handles)
        highest = std::max(highest, handle.value);
    return highest;
}

QPointF StopsEditor::positionOf(const Handle &handle) const
{
    return area().bottomLeft()
           + QPointF(handle.at * area().width(), -handle.value / top() * area().height());
}

std::optional<std::size_t> StopsEditor::handleAt(QPointF position) const
{
    const auto distanceTo = [&](const Handle &handle) {
        const QPointF offset = positionOf(handle) - position;
        return std::hypot(offset.x(), m_highest ? offset.y() : 0);
    };
    const auto nearest = std::ranges::min_element(m_handles, {}, distanceTo);
    if (nearest == m_handles.end() || distanceTo(*nearest) > 2 * handleRadius)
        return std::nullopt;
    return nearest - m_handles.begin();
}

StopsEditor::Handle StopsEditor::sampleAt(double at) const
{
    return {at, valueAt(curve(), at, m_usual.value), valueAt(gradient(), at, m_usual.colour)};
}

void StopsEditor::setHandles(std::vector<Handle> handles, const Handle &usual)
{
    m_handles = std::move(handles);
    m_usual = usual;
    m_chosen = m_chosen < m_handles.size() ? m_chosen : 0;
    update();
}

void StopsEditor::add(double at)
{
    if (m_handles.size() == maxStops)
        return;
    // The first stop brings two at the ends, unless it is at one of them.
    for (const double end : m_handles.empty() ? std::vector{0.0, 1.0} : std::vector<double>()) {
        if (std::abs(end - at) > 0.08)
            m_handles.push_back(sampleAt(end));
    }
    const auto after = std::ranges::upper_bound(m_handles, inHundredths(at), {}, &Handle::at);
    m_chosen = after - m_handles.begin();
    m_handles.insert(after, sampleAt(inHundredths(at)));
}

void StopsEditor::moveChosenTo(QPointF position)
{
    // A stop at an end stays there while its value is dragged.
    const double at = (position.x() - area().left()) / area().width();
    moveChosen(at < 0.04 || at > 0.96 ? std::round(at) : at,
               (area().bottom() - position.y()) / area().height() * top());
}

void StopsEditor::moveChosen(double at, double value)
{
    if (m_chosen >= m_handles.size())
        return;
    Handle &handle = m_handles[m_chosen];
    handle.at = std::clamp(inHundredths(at), m_chosen > 0 ? m_handles[m_chosen - 1].at : 0,
                           m_chosen + 1 < m_handles.size() ? m_handles[m_chosen + 1].at : 1);
    handle.value = m_highest ? std::clamp(inHundredths(value), 0.0, top()) : 0;
    Q_EMIT edited();
}

void StopsEditor::removeChosen()
{
    if (m_chosen >= m_handles.size())
        return;
    m_handles.erase(m_handles.begin() + static_cast<std::ptrdiff_t>(m_chosen));
    m_chosen -= m_chosen > 0 ? 1 : 0;
    Q_EMIT edited();
}

void StopsEditor::pickColour()
{
    if (m_highest || m_chosen >= m_handles.size())
        return;
    const QColor colour = QColorDialog::getColor(m_handles[m_chosen].colour.packed(), this);
    if (colour.isValid() && m_chosen < m_handles.size()) {
        m_handles[m_chosen].colour = Rgb::unpack(colour.rgb());
        Q_EMIT edited();
    }
}

} // namespace silt::clouds
