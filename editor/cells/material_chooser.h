#pragma once

#include "core/cells/formats/picture_import.h"

#include <QWidget>

class QComboBox;
class QListWidget;

namespace silt::cells {

/// Lists materials for the user to tick, with presets that tick several at once.
class MaterialChooser : public QWidget
{
    Q_OBJECT

public:
    explicit MaterialChooser(QWidget *parent = nullptr);

    void setMaterials(std::shared_ptr<const MaterialTable> materials);
    std::vector<MaterialId> chosen() const;

Q_SIGNALS:
    void changed();

private:
    void applyPreset();

    std::shared_ptr<const MaterialTable> m_materials;
    QComboBox *m_presets;
    QListWidget *m_list;
};

} // namespace silt::cells
