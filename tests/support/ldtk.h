#pragma once

#include <QByteArrayList>

// These functions write LDtk projects whose grid is 2 pixels wide. Quotes may be single.
namespace silt::test::ldtk_files {

/// Its values are 1 "walls", 2 "Water", 3 "Dry_ice", 4 "goo" and a nameless 5.
QByteArray intGrid(const QByteArray &values, const QByteArray &more = {});
/// A tile has `px`, `src` and `f`. The tileset's picture is "tiles.png".
QByteArray tiles(const QByteArray &list, const QByteArray &more = {});
QByteArray entities(const QByteArray &list);

/// It is 6×2 pixels, with the top layer first. `more` has further members, each after a comma.
QByteArray level(const QByteArray &name, const QByteArrayList &layers, const QByteArray &more = {});
/// `definitions` has further members of `defs`, each before a comma.
QByteArray project(const QByteArrayList &levels, const QByteArray &definitions = {});
/// Defines "Player", with a field of each kind, "Unused", and a "Gate" that has a material.
QByteArray entityDefinitions();

/// Returns projects that have every sort of layer and field between them.
QByteArrayList samples();

} // namespace silt::test::ldtk_files
