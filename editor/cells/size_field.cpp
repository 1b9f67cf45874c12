#include "editor/cells/size_field.h"

#include "core/cells/design/cell_setup.h"
#include "core/io/error.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QSpinBox>

namespace silt::cells {
namespace {

QSpinBox *createSide(const QString &id, const QString &name)
{
    auto *side = new QSpinBox;
    side->setObjectName(id);
    side->setAccessibleName(name);
    side->setRange(1, maxSide);
    return side;
}

void setQuietly(QSpinBox &side, double value)
{
    const QSignalBlocker blocker(side);
    side.setValue(qRound(value));
}

} // namespace

SizeField::SizeField(Size size, QWidget *parent)
    : QWidget(parent)
    , m_width(createSide("width", tr("Width")))
    , m_height(createSide("height", tr("Height")))
{
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_width, 1);
    layout->addWidget(new QLabel("×"));
    layout->addWidget(m_height, 1);
    layout->addWidget(new QLabel(tr("cells")));
    setFocusPolicy(Qt::StrongFocus);
    setFocusProxy(m_width);
    setValue(size);
    m_width->selectAll();

    connect(m_width, &QSpinBox::valueChanged, this, [this](double width) {
        if (m_shape)
            setQuietly(*m_height, width * m_shape->height / m_shape->width);
        Q_EMIT changed();
    });
    connect(m_height, &QSpinBox::valueChanged, this, [this](double height) {
        if (m_shape)
            setQuietly(*m_width, height * m_shape->width / m_shape->height);
        Q_EMIT changed();
    });
}

Size SizeField::value() const
{
    return {m_width->value(), m_height->value()};
}

void SizeField::setValue(Size size)
{
    setQuietly(*m_width, size.width);
    setQuietly(*m_height, size.height);
    Q_EMIT changed();
}

std::optional<QString> SizeField::problem() const
{
    try {
        checkSize(value());
        return std::nullopt;
    } catch (const Error &error) {
        return error.message();
    }
}

} // namespace silt::cells
