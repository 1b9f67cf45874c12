#pragma once

#include "editor/cells/objects/object_marks.h"

#include <QLineF>

// Lines and painters are in real pixels.
namespace silt::cells {

struct LinkMark
{
    std::string sourceName;
    std::optional<std::size_t> source; ///< empty if the link is broken
    std::size_t target = 0;
    QLineF line;
};

std::vector<LinkMark> linkMarksOf(const ObjectMarks &marks);
std::optional<LinkMark> linkAt(const ObjectMarks &marks, Point cell);
/// Returns the way from the edge of one mark to the edge of another.
QLineF lineBetween(const QRectF &from, const QRectF &to);

void drawLinkArrow(QPainter &painter, const QLineF &line, const QColor &colour, double width);
/// The links of the chosen object stand out.
void drawLinks(const ObjectMarks &marks, std::optional<std::size_t> chosen, QPainter &painter);

} // namespace silt::cells
