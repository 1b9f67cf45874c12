#pragma once

#include <QPixmap>

// The pictures before the names in the list of layers. Their empty left part indents a row.

namespace silt {

constexpr QSize layerThumbnailSize{44, 26};
/// The width of a group's arrow and folder.
constexpr int groupPictureWidth = 34;

/// Deep rows share one indent, which leaves room for their names.
int indentAt(std::size_t depth);

QPixmap indented(const QPixmap &picture, std::size_t depth);
QPixmap groupPicture(bool isFolded);

} // namespace silt
