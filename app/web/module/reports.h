#pragma once

#include "core/runtime/recorded_play.h"

// Each of these answers the page with the type of that name in `engine.ts`.

namespace silt::web {

void answerDescription(const cells::LoadedPack &pack);
/// `pointer` is the cell under the mouse.
void answerStatus(cells::RecordedPlay &play, std::optional<Point> pointer);
void answerTake(cells::RecordedPlay &play);

} // namespace silt::web
