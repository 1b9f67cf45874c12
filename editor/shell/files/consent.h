#pragma once

#include "editor/document/document.h"

class QWidget;

// A scene can name files for Silt to follow or to export to. Where a scene's file rather than the
// user has named one, the user is asked first. A yes is remembered for that scene's path, and a no
// for as long as it is open.
namespace silt::consent {

/// Files in the scene's own folder may be read without asking.
bool mayFollow(QWidget *window, Document &document, const FileLink &link);
bool mayExport(QWidget *window, Document &document, const FileLink &target);

/// Call this before saving in another folder, where a refused link might pass for the scene's own.
void dropRefusedLinks(Document &document);
/// Call this after a save, so that reopening the scene does not ask about files the user chose.
void rememberChoices(const Document &document);

} // namespace silt::consent
