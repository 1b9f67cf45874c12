#pragma once

#include "editor/document/document.h"

class QWidget;

// A scene can name files for Silt to follow or to export to. Where a scene's file rather than the
// user has named one, the user is asked first. A yes is remembered for that scene's path, and a no
// for as long as it is open.
namespace silt::consent {

/// What lies in the scene's own folder may always be read.
bool mayFollow(QWidget *window, Document &document, const FileLink &link);
bool mayExport(QWidget *window, Document &document, const FileLink &target);

/// For before a save in another folder, where such a link might pass for the scene's own.
void dropRefusedLinks(Document &document);
/// For after a save: the files that the user has chosen need no question when it is opened again.
void rememberChoices(const Document &document);

} // namespace silt::consent
