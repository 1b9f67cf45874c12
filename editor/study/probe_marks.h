#pragma once

#include "editor/study/projection.h"

// These draw what the canvas shows of a study. The painter's units are real pixels.
namespace silt {

void drawProbe(QPainter &painter, const Projection &projection, const Zone &zone,
               const QString &name, const QColor &colour, bool isChosen);
void drawFailure(QPainter &painter, const Projection &projection, const Place &place,
                 const QString &text);

} // namespace silt
