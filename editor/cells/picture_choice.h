#pragma once

#include "editor/document/document.h"

#include <QImage>

class QWidget;

namespace silt::cells {

struct ChosenPicture
{
    QString path;
    QImage picture; ///< ARGB32
};

/// Asks for a picture's file and reads it, as one of the document's inputs. Returns nothing if the
/// user cancels or it fails, and reports a failure itself.
std::optional<ChosenPicture> askForPicture(QWidget *window, const QString &title,
                                           Document &document);

} // namespace silt::cells
