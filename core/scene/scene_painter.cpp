#include "core/scene/scene_painter.h"

namespace silt {

Size RecordingView::sizeFor(const Setup &setup) const
{
    const Size usual = setup.space().form == Space::Form::Flat ? setup.size() : Size{640, 360};
    return {std::max(qRound(usual.width * scale), 1), std::max(qRound(usual.height * scale), 1)};
}

} // namespace silt
