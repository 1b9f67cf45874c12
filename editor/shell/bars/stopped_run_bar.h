#pragma once

#include "editor/shell/workspace.h"

#include <QFrame>

namespace silt {

/// Appears when a run that was painted in has stopped, so that the drawing does not just vanish.
class StoppedRunBar : public QFrame
{
    Q_OBJECT

public:
    explicit StoppedRunBar(Workspace &workspace, QWidget *parent = nullptr);
};

} // namespace silt
