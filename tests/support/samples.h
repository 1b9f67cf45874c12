#pragma once

#include "core/scene/scene.h"

// Small scenes of every kind that keep moving, for what has to work alike in all of them.
namespace silt::test {

/// Rows of a data-driven test with the column "kind".
void addKinds();

/// Matter moves from the left half of it to the right. It has three probes: what has `passed` the
/// middle, the `flow` there, and what is `beyond` it.
Scene sampleOf(const QByteArray &kind, const QByteArray &moreKeys = {});
Scene sampleOfRow(const QByteArray &moreKeys = {});

} // namespace silt::test
