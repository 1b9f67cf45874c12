#pragma once

#include "core/cells/engine/world_setup.h"

#include <QDialog>

class QComboBox;

namespace silt::cells {

class SizeField;

class NewSceneDialog : public QDialog
{
    Q_OBJECT

public:
    explicit NewSceneDialog(QWidget *parent);

    WorldSetup world() const;

private:
    SizeField *m_size;
    QComboBox *m_edges;
};

} // namespace silt::cells
