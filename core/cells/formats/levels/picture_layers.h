#pragma once

#include "core/cells/formats/picture_import.h"
#include "core/formats/layered_picture.h"

namespace silt::cells {

/// A picture that is to be imported, with its layers if its format has any.
struct PictureSource
{
    enum class Use { Cells, Backdrops };

    /// Throws an `Error` that names the file.
    static PictureSource read(const QString &path);

    /// Returns a picture with every colour that a key has to cover, those of hidden layers too.
    QImage colours() const;
    /// Works as `importPictureFile()` does, but makes a layer of each of the picture's.
    Imported import(const PictureImport &how, Use use, WorldSetup world, Companions companions,
                    const Progress &progress) const;
    /// Makes the layers that `import()` made of the picture follow its file.
    void link(Design &imported, FileLink link) const;

    QString path;
    QString fingerprint;
    QImage picture; ///< as it looks, in ARGB32
    std::optional<LayeredPicture> layered;
};

} // namespace silt::cells
