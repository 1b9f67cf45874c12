#pragma once

#include "core/base/geometry.h"

#include <QWidget>
#include <optional>

class QSpinBox;

namespace silt::cells {

/// A width and a height in cells.
class SizeField : public QWidget
{
    Q_OBJECT

public:
    explicit SizeField(Size size, QWidget *parent = nullptr);

    Size value() const;
    void setValue(Size size);
    /// Makes one side follow the other.
    void keepShapeOf(Size shape) { m_shape = shape; }

    /// Why no scene can have this size, if none can.
    std::optional<QString> problem() const;

Q_SIGNALS:
    void changed();

private:
    QSpinBox *m_width;
    QSpinBox *m_height;
    std::optional<Size> m_shape;
};

} // namespace silt::cells
