#pragma once

#include "core/base/geometry.h"

#include <QWidget>
#include <optional>

class QSpinBox;

namespace silt::cells {

/// Edits a width and a height, in cells.
class SizeField : public QWidget
{
    Q_OBJECT

public:
    explicit SizeField(Size size, QWidget *parent = nullptr);

    Size value() const;
    void setValue(Size size);
    /// Keeps the width and the height in the proportions of `shape`.
    void keepShapeOf(Size shape) { m_shape = shape; }

    /// Returns why no scene can have this size, or nothing if the size is allowed.
    std::optional<QString> problem() const;

Q_SIGNALS:
    void changed();

private:
    QSpinBox *m_width;
    QSpinBox *m_height;
    std::optional<Size> m_shape;
};

} // namespace silt::cells
