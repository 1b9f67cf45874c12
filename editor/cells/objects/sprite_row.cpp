#include "editor/cells/objects/sprite_row.h"

#include "core/cells/formats/object_json.h"
#include "core/cells/formats/pattern_import.h"
#include "core/cells/render/sprites.h"
#include "core/formats/picture_file.h"
#include "core/io/error.h"
#include "core/io/file_writer.h"
#include "core/io/tr.h"
#include "editor/cells/picture_choice.h"
#include "editor/widgets/file_dialogs.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/job.h"

#include <QGridLayout>
#include <QLabel>
#include <QPainter>
#include <QToolButton>

namespace silt::cells {
namespace {

const SpriteSheet &sheetOf(const SceneObject &object)
{
    return *spriteOf(object);
}

/// The frames lie on a chequer, which shows how the sheet is divided.
QPixmap previewOfSheet(const SpriteSheet &sprite, double pixelRatio)
{
    constexpr double side = 128;
    const QImage picture = pictureOf(sprite);
    const double fit = side * pixelRatio / std::max(picture.width(), picture.height());
    const double zoom = fit < 1 ? fit : std::min(std::floor(fit), 4.0);
    QPixmap preview((picture.size() * zoom).expandedTo({1, 1}));
    preview.fill(Qt::transparent);
    {
        QPainter painter(&preview);
        painter.scale(zoom, zoom);
        const Size frame = sprite.frameSize();
        Box{{}, {sprite.frames, sprite.rows}}.forEach([&](Point at) {
            painter.fillRect(at.x * frame.width, at.y * frame.height, frame.width, frame.height,
                             (at.x + at.y) % 2 == 0 ? QColor(96, 102, 114) : QColor(122, 128, 140));
        });
        painter.drawImage(0, 0, picture);
    }
    preview.setDevicePixelRatio(pixelRatio);
    return preview;
}

std::optional<ImportedSprite> askForSprite(QWidget *window, Document &document,
                                           const SpriteSheet &model)
{
    const std::optional<ChosenPicture> chosen =
        askForPicture(window, Tr::tr("Choose a Sprite Sheet"), document);
    if (!chosen)
        return std::nullopt;
    std::optional<ImportedSprite> imported;
    runJob(window, {Tr::tr("Importing…"), Tr::tr("The picture could not be imported.")},
           [&, &source = *chosen](const Progress &) {
               imported = withErrorContext(source.path,
                                           [&] { return importSprite(source.picture, model); });
           });
    return imported;
}

void exportSprite(QWidget *window, Document &document, const SceneObject &object)
{
    const QImage picture = pictureOf(sheetOf(object));
    const std::optional<QString> path =
        askToSave(window, Tr::tr("Export the Sprite Sheet"), Tr::tr("Pictures (%1)").arg("*.png"),
                  spell(objectTypeSpellings, object.type) + QString(".png"));
    if (!path)
        return;
    const InputScope scope(&document.file().inputs());
    runJob(window, {Tr::tr("Exporting…"), Tr::tr("The sprite sheet could not be exported.")},
           [&](const Progress &) { writeOutput(*path, encodePng(picture)); });
}

} // namespace

void addSpriteRow(Form &form, const Form::Row &row, const Ref<SceneObject> &object,
                  const Ref<Document> &document)
{
    auto *field = new QWidget;
    auto *layout = new QGridLayout(field);
    layout->setContentsMargins({});
    layout->setColumnStretch(3, 1);
    auto *preview = new QLabel;
    preview->setObjectName(row.id + ".preview");
    layout->addWidget(preview, 0, 0, 1, 4);
    const auto addButton = [&](const char *id, Icon icon, const QString &text, const auto &press) {
        auto *button = new QToolButton;
        button->setObjectName(row.id + id);
        button->setIcon(iconOf(icon));
        button->setText(text);
        button->setToolTip(text);
        layout->addWidget(button, 1, layout->count() - 1);
        QObject::connect(button, &QToolButton::clicked, &form, press);
        return button;
    };
    addButton(".choose", Icon::Import, Tr::tr("Choose a Sprite Sheet"), [=, &form] {
        const std::optional<ImportedSprite> imported =
            askForSprite(form.window(), *document(), SpriteSheet(sheetOf(*object())));
        if (!imported || !object())
            return;
        object()->sprite = imported->sprite;
        Q_EMIT form.edited(row.id + ".choose");
        if (imported->hasLostColours)
            Q_EMIT document()->announced(Tr::tr("The picture's colours were reduced to %1.")
                                             .arg(imported->sprite.colours.size() - 1));
    });
    addButton(".export", Icon::Export, Tr::tr("Export the Sprite Sheet"),
              [=, &form] { exportSprite(form.window(), *document(), *object()); });
    QToolButton *remover =
        addButton(".remove", Icon::Remove, Tr::tr("Use the Built-in Sprite"), [=, &form] {
            object()->sprite.reset();
            Q_EMIT form.edited(row.id + ".remove");
        });
    form.addRow(row, field, [=] {
        if (object()) {
            preview->setPixmap(previewOfSheet(sheetOf(*object()), preview->devicePixelRatioF()));
            remover->setVisible(object()->sprite.has_value());
        }
        return object() != nullptr;
    });
}

} // namespace silt::cells
