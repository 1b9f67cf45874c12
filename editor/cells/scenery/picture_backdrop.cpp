#include "editor/cells/scenery/picture_backdrop.h"

#include "core/cells/design/cell_setup.h"
#include "core/cells/formats/picture_import.h"
#include "core/formats/picture_file.h"
#include "editor/cells/picture_choice.h"
#include "editor/document/layer_edits.h"
#include "editor/widgets/form_dialog.h"
#include "editor/widgets/job.h"

#include <QFileInfo>

namespace silt::cells {
namespace {

enum class Fitting { Cover, Inside, Stretch, Unscaled, Repeat };

/// Enlarging keeps the edges of pixel art, while shrinking needs the mean of several pixels.
QImage resizedTo(QSize size, const QImage &picture)
{
    const bool shrinks = size.width() < picture.width() || size.height() < picture.height();
    QImage result = picture
                        .scaled(size.expandedTo({1, 1}), Qt::IgnoreAspectRatio,
                                shrinks ? Qt::SmoothTransformation : Qt::FastTransformation)
                        .convertToFormat(QImage::Format_ARGB32);
    if (result.isNull())
        throw std::bad_alloc();
    return result;
}

/// The copies stand on the floor, from the left edge on.
QImage repeatedOver(Size scene, const QImage &picture)
{
    QImage result = blankPicture(scene);
    const int shift = picture.height() - scene.height % picture.height();
    Box{{}, scene}.forEach([&](Point cell) {
        result.setPixel(
            cell.x, cell.y,
            picture.pixel(cell.x % picture.width(), (cell.y + shift) % picture.height()));
    });
    return result;
}

QImage laidOver(Size scene, const QImage &picture, Fitting fitting)
{
    const QSize cells(scene.width, scene.height);
    switch (fitting) {
    case Fitting::Cover: {
        // It is cut before it is scaled, as a long strip would otherwise become huge.
        const QSize part = cells.scaled(picture.size(), Qt::KeepAspectRatio).expandedTo({1, 1});
        const QPoint corner((picture.width() - part.width()) / 2, picture.height() - part.height());
        return resizedTo(cells, picture.copy({corner, part}));
    }
    case Fitting::Inside:
        return resizedTo(picture.size().scaled(cells, Qt::KeepAspectRatio), picture);
    case Fitting::Stretch:
        return resizedTo(cells, picture);
    case Fitting::Repeat:
        return repeatedOver(scene, picture);
    case Fitting::Unscaled:
        break;
    }
    return picture;
}

} // namespace

void addPictureBackdrop(QWidget *window, Document &document)
{
    const QString title = Tr::tr("Add Backdrop Picture");
    const std::optional<ChosenPicture> chosen = askForPicture(window, title, document);
    if (!chosen)
        return;
    const WorldSetup world = CellSetup::of(*document.design().setup).world();
    Backdrop::Side side = Backdrop::Side::Behind;
    Fitting fitting = Fitting::Cover;
    FormDialog dialog(window, title);
    dialog.form().addChoice<Backdrop::Side>(
        {"side", Tr::tr("Place")}, [&] { return &side; },
        QStringList{Tr::tr("Behind the world"), Tr::tr("In front of the world")});
    dialog.form().addChoice<Fitting>(
        {"fitting", Tr::tr("Size")}, [&] { return &fitting; },
        QStringList{Tr::tr("Cover the scene"), Tr::tr("Fit inside the scene"),
                    Tr::tr("Stretch to the scene"), Tr::tr("One pixel a cell"),
                    Tr::tr("Repeat across the scene")});
    const auto sizes = [&] {
        return Tr::tr("The picture has %1×%2 pixels, and the scene %3×%4 cells.")
            .arg(chosen->picture.width())
            .arg(chosen->picture.height())
            .arg(world.size.width)
            .arg(world.size.height);
    };
    if (!dialog.ask(sizes))
        return;

    Draft draft = document.draft();
    const auto work = [&](const Progress &progress) {
        if (world.materials->materials().empty())
            throw Error(Tr::tr("there is no material to turn it into"));
        draft = layers::addedBackdrop(
            draft, QFileInfo(chosen->path).completeBaseName(),
            backdropOf(laidOver(world.size, chosen->picture, fitting), world), side);
        progress.report(1);
    };
    if (runJob(window, {Tr::tr("Importing…"), Tr::tr("The picture could not be imported.")}, work))
        document.changeLooks(title, std::move(draft));
}

} // namespace silt::cells
