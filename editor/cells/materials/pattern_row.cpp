#include "editor/cells/materials/pattern_row.h"

#include "core/cells/formats/pattern_import.h"
#include "core/io/tr.h"
#include "editor/widgets/icons.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QToolButton>

namespace silt::cells {
namespace {

/// The picture is repeated as it is in the world, so that any seams show.
QPixmap previewOfPattern(const Material &material, double pixelRatio)
{
    constexpr int side = 64;
    const Size size = material.pattern.size();
    const int longest = std::max(size.width, size.height);
    const double zoom = longest <= side / 4 ? 2 : std::min(1.0, 1.0 * side / longest);
    QBrush brush(pictureOf(material.pattern, material.colours));
    brush.setTransform(QTransform::fromScale(zoom, zoom));
    QPixmap preview(QSize(side, side) * pixelRatio);
    preview.setDevicePixelRatio(pixelRatio);
    QPainter(&preview).fillRect(0, 0, side, side, brush);
    return preview;
}

} // namespace

void addPatternRow(Form &form, const Form::Row &row, const Ref<Material> &material,
                   const std::function<void()> &choose)
{
    auto *preview = new QLabel;
    preview->setObjectName(row.id + ".preview");
    auto *chooser = new QPushButton(Tr::tr("Choose…"));
    chooser->setObjectName(row.id + ".choose");
    auto *remover = new QToolButton;
    remover->setObjectName(row.id + ".remove");
    remover->setIcon(iconOf(Icon::Remove));
    remover->setText(Tr::tr("Remove the picture"));
    remover->setToolTip(remover->text());
    auto *field = new QWidget;
    auto *layout = new QHBoxLayout(field);
    layout->setContentsMargins({});
    for (QWidget *part : std::initializer_list<QWidget *>{preview, chooser, remover})
        layout->addWidget(part, 0, Qt::AlignTop);
    layout->addStretch();

    QObject::connect(chooser, &QPushButton::clicked, &form, choose);
    QObject::connect(remover, &QToolButton::clicked, &form, [&form, material, id = row.id] {
        material()->pattern = {};
        Q_EMIT form.edited(id);
    });
    form.addRow(row, field, [=] {
        const bool hasPicture = material() && !material()->pattern.isEmpty();
        if (hasPicture)
            preview->setPixmap(previewOfPattern(*material(), preview->devicePixelRatioF()));
        preview->setVisible(hasPicture);
        remover->setVisible(hasPicture);
        return material() != nullptr;
    });
}

} // namespace silt::cells
