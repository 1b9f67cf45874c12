#pragma once

#include "core/cells/formats/levels/picture_layers.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLineEdit;
class QPushButton;

namespace silt::cells {

class ImportPreview;
class MaterialChooser;
class SizeField;

class ImportDialog : public QDialog
{
    Q_OBJECT

public:
    /// `open` is the world of the open scene, if the picture may be added to it as a layer.
    ImportDialog(QWidget *parent, const PictureSource &source, std::optional<WorldSetup> open);

    bool addsLayer() const;
    /// Returns the world that the picture goes into.
    const WorldSetup &world() const { return m_world; }
    const PictureImport &how() const { return m_how; }
    PictureSource::Use use() const;
    /// Returns the options that repeat this import, or nothing unless the user wants the layer to
    /// stay linked to the file.
    std::optional<OptionValues> linkOptions() const;

private:
    void readSettings();
    WorldSetup worldToImportInto() const;
    QLayout *createForm();
    void suggestSize();
    void refresh();

    PictureSource m_source;
    Size m_pictureSize;
    std::optional<WorldSetup> m_open;
    WorldSetup m_world;
    PictureImport m_how;
    ImportPreview *m_preview;
    QComboBox *m_target;
    SizeField *m_size;
    MaterialChooser *m_chooser;
    QCheckBox *m_dither;
    QCheckBox *m_keepColours;
    QCheckBox *m_leaveRoom;
    QCheckBox *m_backdrop;
    QCheckBox *m_link;
    QLineEdit *m_key;
    QPushButton *m_import = nullptr;
};

} // namespace silt::cells
