#pragma once

#include "core/cells/design/cell_setup.h"
#include "editor/document/document.h"

class QWidget;

// Undoable changes to the materials of a document. Those with a window report their own failures.

namespace silt::cells {

const MaterialTable &materialsOf(const Document &document);
/// The one that the palette has chosen, unless that is air.
std::optional<MaterialId> currentMaterialOf(const Document &document);

void changeMaterials(Document &document, const QString &text, MaterialsPointer materials,
                     const QString &subject = {});

enum class Origin { Blank, Duplicate, Heir };

/// Asks for a name, and chooses the new material. Returns whether there is one.
bool addMaterial(QWidget *window, Document &document, Origin origin);
/// Also erases it from the layers, which stops the run.
void removeMaterial(QWidget *window, Document &document);

void importLibrary(QWidget *window, Document &document);
void exportLibrary(QWidget *window, Document &document);

} // namespace silt::cells
