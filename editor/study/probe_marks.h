#pragma once

#include "editor/study/stage.h"

// What the canvas shows of a study. The painter's units are real pixels.
namespace silt {

void drawProbe(QPainter &painter, const Stage &stage, const Zone &zone, const QString &name,
               const QColor &colour, bool isChosen);
void drawFailure(QPainter &painter, const Stage &stage, const Place &place, const QString &text);

} // namespace silt
