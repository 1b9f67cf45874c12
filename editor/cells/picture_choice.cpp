#include "editor/cells/picture_choice.h"

#include "core/formats/picture_file.h"
#include "core/io/error.h"
#include "core/io/files.h"
#include "core/io/tr.h"
#include "editor/widgets/file_dialogs.h"
#include "editor/widgets/job.h"

namespace silt::cells {

std::optional<ChosenPicture> askForPicture(QWidget *window, const QString &title,
                                           Document &document)
{
    const QString filter = Tr::tr("Pictures (%1)").arg("*." + pictureSuffixes().join(" *.")) + ";;"
                           + Tr::tr("All files (*)");
    const std::optional<QString> path = askToOpen(window, title, filter);
    if (!path)
        return std::nullopt;
    const InputScope scope(&document.file().inputs());
    ChosenPicture chosen{*path};
    const auto read = [&](const Progress &progress) {
        chosen.picture =
            withErrorContext(chosen.path, [&] { return decodePicture(readFile(chosen.path)); });
        progress.report(1);
    };
    if (!runJob(window, {Tr::tr("Importing…"), Tr::tr("The picture could not be imported.")}, read))
        return std::nullopt;
    return chosen;
}

} // namespace silt::cells
