#pragma once

#include "core/cells/design/cell_setup.h"
#include "editor/document/document.h"

class QWidget;

// These functions make undoable changes to a document's materials. Those that take a window report
// their own failures.

namespace silt::cells {

const MaterialTable &materialsOf(const Document &document);
/// Returns the material chosen in the palette, or nothing if that is air.
std::optional<MaterialId> currentMaterialOf(const Document &document);

/// Throws `Error` if a material that a tool throws would become fixed.
void changeMaterials(Document &document, const QString &text, MaterialsPointer materials,
                     const QString &subject = {});

enum class Origin { Blank, Duplicate, Heir };

/// Asks for a name, then adds the material and chooses it. Returns whether one was added.
bool addMaterial(QWidget *window, Document &document, Origin origin);
/// Removes the current material and erases it from the layers, which stops the run.
void removeMaterial(QWidget *window, Document &document);
/// Asks for a picture, and gives the current material its pattern and its colours.
void chooseMaterialPicture(QWidget *window, Document &document);

void importLibrary(QWidget *window, Document &document);
void exportLibrary(QWidget *window, Document &document);

} // namespace silt::cells
