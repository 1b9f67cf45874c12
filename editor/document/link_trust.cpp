#include "editor/document/link_trust.h"

#include "core/io/files.h"
#include "core/project/project.h"

#include <QFileInfo>

namespace silt {

bool mayFollowUnasked(const DocumentFile &scene, const FileLink &link)
{
    const DocumentFile::Trust trust = scene.trustIn(DocumentFile::Use::Follow, link);
    if (trust == DocumentFile::Trust::Given || trust == DocumentFile::Trust::Refused)
        return trust == DocumentFile::Trust::Given;
    const QString folder = QFileInfo(mainFileOf(scene.path())).absolutePath();
    // With the option "outside", a map in the folder may name a file anywhere.
    return !scene.path().isEmpty() && !link.options.has("outside")
           && std::ranges::all_of(link.files(),
                                  [&](const QString &file) { return liesWithin(folder, file); });
}

} // namespace silt
