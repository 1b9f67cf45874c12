#include "editor/play/hud_painter.h"

#include <QPainter>

namespace silt::cells {
namespace {

constexpr QColor hudInk(242, 244, 248);
constexpr QColor hudGround(12, 14, 20, 185);
constexpr QColor hudAccent(255, 206, 92);

/// A dark plate that reaches into a bar beside the level looks cut off, so narrow bars are avoided.
QRectF roomIn(const FlatCamera &camera)
{
    const QRectF view({}, camera.viewport());
    const double bar = std::max(camera.worldRect().left(), 0);
    return bar < view.width() / 5 ? view.adjusted(bar, 0, -bar, 0) : view;
}

class HudPainter
{
    Q_DECLARE_TR_FUNCTIONS(silt::cells::HudPainter)

public:
    HudPainter(QPainter &painter, const FlatCamera &camera, int covered)
        : m_painter(painter)
        , m_camera(camera)
        , m_unit(std::max(15 * painter.device()->devicePixelRatioF(),
                          camera.viewport().height() / 54.0))
        , m_room(roomIn(camera).adjusted(m_unit, m_unit, -m_unit, -m_unit - covered))
    {
        painter.setRenderHint(QPainter::Antialiasing);
    }

    void drawSupplies(const Hud &hud)
    {
        QPointF corner = m_room.topLeft();
        if (hud.health)
            corner.ry() += drawMeter(corner, tr("Health"), *hud.health, {236, 84, 84});
        for (const Hud::Supply &tool : hud.tools) {
            m_painter.setOpacity(tool.isChosen ? 1 : 0.6);
            useFont(0.9, tool.isChosen);
            const QRectF plate = drawPlate(tool.text, corner, Qt::AlignLeft,
                                           tool.isChosen ? hudAccent : hudInk, 1.2);
            m_painter.setPen(Qt::NoPen);
            m_painter.setBrush(tool.colour);
            m_painter.drawEllipse(badgeOf(plate).center(), m_unit * 0.36, m_unit * 0.36);
            corner.setY(plate.bottom() + m_unit / 4);
        }
        m_painter.setOpacity(1);
        if (hud.breath)
            drawMeter(corner, tr("Breath"), *hud.breath, {96, 190, 255});
    }

    void drawObjectives(const Hud &hud)
    {
        constexpr std::array colours{hudInk, QColor(110, 226, 160), QColor(255, 120, 120)};
        useFont(1, true);
        QRectF plate = drawPlate(hud.clock, m_room.topRight(), Qt::AlignRight, hudInk);
        useFont(0.9, false);
        for (const auto &[title, outcome, progress] : hud.objectives) {
            if (plate.bottom() > m_room.center().y())
                break;
            const auto index = static_cast<std::size_t>(outcome);
            plate = drawPlate(progress.isEmpty() ? title : title + '\n' + progress,
                              plate.bottomRight() + QPointF(0, m_unit / 4), Qt::AlignRight,
                              colours[index], 1.4);
            drawBadge(badgeOf(plate), outcome, colours[index]);
        }
    }

    void drawIntroduction(const Hud &hud)
    {
        if (hud.introduction <= 0)
            return;
        m_painter.setOpacity(hud.introduction);
        QPointF top(m_room.center().x(), m_room.top());
        useFont(1.9, true);
        if (!hud.title.isEmpty())
            top.setY(drawPlate(hud.title, top, Qt::AlignHCenter, hudAccent).bottom() + m_unit / 4);
        useFont(1, false);
        if (!hud.hint.isEmpty())
            drawPlate(hud.hint, top, Qt::AlignHCenter, hudInk);
        m_painter.setOpacity(1);
    }

    void drawMessages(const Hud &hud)
    {
        constexpr int mostLines = 4;
        const Qt::Alignment above = Qt::AlignHCenter | Qt::AlignBottom;
        QPointF foot(m_room.center().x(), m_room.bottom());
        useFont(0.9, false);
        if (!hud.notice.isEmpty())
            foot.setY(drawPlate(hud.notice, foot, above, hudAccent).top() - m_unit / 3);
        useFont(1.15, false);
        for (const QString &line : hud.lines.mid(0, mostLines)) {
            if (!line.isEmpty())
                foot.setY(drawPlate(line, foot, above, hudInk).top() - m_unit / 3);
        }
        if (hud.prompt) {
            const Box &lever = hud.prompt->lever;
            useFont(0.9, true);
            drawPlate(hud.prompt->text, m_camera.cornerOf({lever.centre().x, lever.corner.y - 8}),
                      above, hudAccent);
        }
    }

private:
    void useFont(double size, bool isBold)
    {
        QFont font = m_painter.font();
        font.setPixelSize(qRound(size * m_unit));
        font.setBold(isBold);
        m_painter.setFont(font);
    }

    void drawGround(const QRectF &plate, const QColor &colour)
    {
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(colour);
        m_painter.drawRoundedRect(plate, m_unit / 3, m_unit / 3);
    }

    QRectF badgeOf(const QRectF &plate) const
    {
        return {plate.left() + m_unit / 2, plate.center().y() - m_unit / 2, m_unit, m_unit};
    }

    void drawBadge(const QRectF &box, Verdict::Outcome outcome, const QColor &colour)
    {
        const auto at = [&](double x, double y) { return box.topLeft() + QPointF(x, y) * m_unit; };
        m_painter.setPen(QPen(colour, m_unit / 8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        m_painter.setBrush(Qt::NoBrush);
        if (outcome == Verdict::Outcome::Open)
            m_painter.drawEllipse(box.center(), m_unit / 3, m_unit / 3);
        else if (outcome == Verdict::Outcome::Met)
            m_painter.drawPolyline(QPolygonF({at(0.15, 0.55), at(0.4, 0.8), at(0.85, 0.25)}));
        else
            m_painter.drawLines(
                QList<QLineF>{{at(0.2, 0.2), at(0.8, 0.8)}, {at(0.2, 0.8), at(0.8, 0.2)}});
    }

    /// Draws text on a dark ground whose given side or corner lies at `anchor`.
    QRectF drawPlate(const QString &text, QPointF anchor, Qt::Alignment side, const QColor &ink,
                     double indent = 0)
    {
        constexpr int longestText = 600;
        const bool isCentred = side.testFlag(Qt::AlignHCenter);
        const int flags = Qt::TextWordWrap | (isCentred ? Qt::AlignHCenter : Qt::AlignLeft);
        const QString shown = text.left(longestText);
        const QSizeF widest(m_room.width() * (isCentred ? 0.48 : 0.21), m_room.height() / 3);
        const QMarginsF padding = QMarginsF(0.6 + indent, 0.28, 0.6, 0.28) * m_unit;
        QRectF plate({}, QFontMetricsF(m_painter.font())
                             .boundingRect(QRectF({}, widest), flags, shown)
                             .size()
                             .boundedTo(widest)
                             .grownBy(padding));
        const double left = isCentred ? 0.5 : (side.testFlag(Qt::AlignRight) ? 1 : 0);
        plate.moveTopLeft(
            (anchor
             - QPointF(plate.width() * left, side.testFlag(Qt::AlignBottom) ? plate.height() : 0))
                .toPoint());
        drawGround(plate, hudGround);
        m_painter.setPen(ink);
        m_painter.drawText(plate.marginsRemoved(padding).adjusted(0, 0, 1, 0), flags, shown);
        return plate;
    }

    /// Returns the height that it takes.
    double drawMeter(QPointF corner, const QString &name, double share, const QColor &colour)
    {
        const QRectF plate(corner, QSizeF(11, 1.6) * m_unit);
        drawGround(plate, hudGround);
        QRectF bar = plate - QMarginsF(1, 1, 1, 1) * m_unit / 6;
        bar.setWidth(bar.width() * share);
        drawGround(bar, colour.darker(125));
        useFont(0.8, true);
        m_painter.setPen(hudInk);
        m_painter.drawText(plate.adjusted(m_unit * 0.6, 0, 0, 0), Qt::AlignVCenter, name);
        return plate.height() + m_unit / 4;
    }

    QPainter &m_painter;
    const FlatCamera &m_camera;
    double m_unit; ///< the size of ordinary text
    QRectF m_room;
};

} // namespace

void drawHud(const Hud &hud, const FlatCamera &camera, int covered, QPainter &painter)
{
    HudPainter parts(painter, camera, covered);
    parts.drawSupplies(hud);
    parts.drawObjectives(hud);
    parts.drawIntroduction(hud);
    parts.drawMessages(hud);
}

} // namespace silt::cells
