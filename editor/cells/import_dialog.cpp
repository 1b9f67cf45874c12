#include "editor/cells/import_dialog.h"

#include "core/cells/design/cell_setup.h"
#include "core/cells/design/material_library.h"
#include "core/cells/formats/key_file.h"
#include "core/formats/picture_file.h"
#include "editor/cells/import_preview.h"
#include "editor/cells/material_chooser.h"
#include "editor/cells/size_field.h"
#include "editor/widgets/file_dialogs.h"
#include "editor/widgets/icons.h"

#include <QAction>
#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QDir>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

namespace silt::cells {

ImportDialog::ImportDialog(QWidget *parent, const PictureSource &source,
                           std::optional<WorldSetup> open)
    : QDialog(parent)
    , m_source(source)
    , m_pictureSize(sizeOf(source.picture))
    , m_open(std::move(open))
    , m_preview(new ImportPreview(source.picture))
    , m_target(new QComboBox)
    , m_size(new SizeField(m_pictureSize))
    , m_chooser(new MaterialChooser)
    , m_dither(new QCheckBox(tr("&Dither")))
    , m_keepColours(new QCheckBox(tr("Keep the picture's own &colours")))
    , m_leaveRoom(new QCheckBox(tr("Leave &room for it to collapse")))
    , m_backdrop(new QCheckBox(tr("As a &backdrop, which is only seen")))
    , m_link(new QCheckBox(tr("Stay &linked to the file")))
    , m_key(new QLineEdit)
{
    setWindowTitle(tr("Import %1").arg(QFileInfo(source.path).fileName()));
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_import = buttons->addButton(tr("Import"), QDialogButtonBox::AcceptRole);
    auto *layout = new QGridLayout(this);
    layout->addWidget(m_preview, 0, 0);
    layout->addLayout(createForm(), 0, 1);
    layout->addWidget(buttons, 1, 0, 1, 2);
    layout->setColumnStretch(0, 1);
    m_import->setDefault(true);

    m_keepColours->setChecked(true);
    m_leaveRoom->setChecked(true);
    m_size->keepShapeOf(m_pictureSize);
    m_chooser->setMaterials(builtInMaterials());

    connect(m_target, &QComboBox::currentIndexChanged, this, [this] {
        m_chooser->setMaterials(worldToImportInto().materials);
        suggestSize();
    });
    connect(m_key, &QLineEdit::textChanged, this, [this](const QString &key) {
        m_keepColours->setChecked(key.isEmpty());
        m_leaveRoom->setChecked(key.isEmpty());
        suggestSize();
    });
    connect(m_size, &SizeField::changed, this, &ImportDialog::refresh);
    connect(m_chooser, &MaterialChooser::changed, this, &ImportDialog::refresh);
    connect(m_leaveRoom, &QCheckBox::toggled, this, &ImportDialog::refresh);
    connect(m_backdrop, &QCheckBox::toggled, this, [this](bool isOn) {
        m_leaveRoom->setChecked(!isOn && m_key->text().isEmpty());
        refresh();
    });
    connect(m_dither, &QCheckBox::toggled, this, &ImportDialog::refresh);
    connect(m_keepColours, &QCheckBox::toggled, this, &ImportDialog::refresh);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    if (QFileInfo::exists(keyPathBeside(source.path)))
        m_key->setText(keyPathBeside(source.path));
    suggestSize();
}

bool ImportDialog::addsLayer() const
{
    return m_target->currentIndex() == 1;
}

PictureSource::Use ImportDialog::use() const
{
    return m_backdrop->isChecked() ? PictureSource::Use::Backdrops : PictureSource::Use::Cells;
}

std::optional<OptionValues> ImportDialog::linkOptions() const
{
    if (!m_link->isChecked())
        return std::nullopt;
    OptionValues options;
    if (m_how.size != m_pictureSize)
        options.set("size", QString("%1x%2").arg(m_how.size.width).arg(m_how.size.height));
    if (m_backdrop->isChecked()) {
        options.set("backdrop", {});
        return options;
    }
    if (m_how.keepsColours)
        options.set("keep-colours", {});
    if (m_how.key) {
        options.set("key", QFileInfo(m_source.path)
                               .absoluteDir()
                               .relativeFilePath(QFileInfo(m_key->text()).absoluteFilePath()));
        return options;
    }
    if (m_how.dither == Dither::On)
        options.set("dither", {});
    QStringList ids;
    for (const MaterialId id : m_how.choices)
        ids.append(QString::fromStdString((*m_world.materials)[id].id));
    options.set("materials", ids.join(','));
    return options;
}

WorldSetup ImportDialog::worldToImportInto() const
{
    if (m_open && addsLayer())
        return *m_open;
    const Size size = m_size->value();
    const Size roomy{std::max(size.width * 3 / 2, size.width + size.height), size.height * 9 / 8};
    return {m_leaveRoom->isChecked() && isAllowed(roomy) ? roomy : size, builtInMaterials()};
}

void ImportDialog::readSettings()
{
    m_world = worldToImportInto();
    m_how = {.size = m_size->value(),
             .choices = m_chooser->chosen(),
             .dither = m_dither->isChecked() ? Dither::On : Dither::Off,
             .keepsColours = m_keepColours->isChecked()};
    checkSize(m_how.size);
    if (m_backdrop->isChecked()) {
        // The preview shows a backdrop as cells in the picture's colours.
        m_how = {.size = m_how.size, .choices = {MaterialId{1}}, .keepsColours = true};
    } else if (const QString key = m_key->text(); !key.isEmpty()) {
        const KeyFile file(key);
        m_world.materials = m_how.useKey(file, m_source.colours(),
                                         addsLayer() ? m_world.materials : file.ownMaterials());
    } else if (m_how.choices.empty()) {
        throw Error(tr("Choose at least one material."));
    }
}

QLayout *ImportDialog::createForm()
{
    m_target->setObjectName("target");
    m_target->addItem(tr("A new scene"));
    if (m_open)
        m_target->addItem(m_source.layered ? Tr::tr("Layers of this scene")
                                           : tr("A layer of this scene"));
    m_dither->setObjectName("dither");
    m_dither->setToolTip(tr("Mix materials to come nearer to the picture's colours."));
    m_keepColours->setObjectName("keepColours");
    m_keepColours->setToolTip(
        tr("Each cell behaves as its material, but keeps the colour of its pixel."));
    m_leaveRoom->setObjectName("leaveRoom");
    m_leaveRoom->setToolTip(tr("Make the new scene larger than the picture."));
    m_link->setObjectName("link");
    m_link->setToolTip(tr("The layers reload whenever another program saves the file."));
    m_backdrop->setObjectName("backdrop");
    m_key->setObjectName("key");
    m_key->setPlaceholderText(tr("None: take the nearest colour"));
    m_key->setToolTip(tr("A JSON file, or a game's materials.xml, that says which exact colour "
                         "stands for which material."));
    m_key->setClearButtonEnabled(true);
    QAction *browse = m_key->addAction(iconOf(Icon::Open), QLineEdit::TrailingPosition);
    browse->setToolTip(tr("Choose a colour key"));
    connect(browse, &QAction::triggered, this, [this] {
        if (const std::optional<QString> path =
                askToOpen(this, tr("Choose a Colour Key"), tr("Colour keys (*.json *.xml)")))
            m_key->setText(*path);
    });

    auto *form = new QFormLayout;
    form->addRow(tr("Import &as:"), m_target);
    form->addRow(QString(), m_backdrop);
    form->addRow(tr("&Size:"), m_size);
    form->addRow(QString(), m_leaveRoom);
    form->addRow(tr("&Materials:"), m_chooser);
    form->addRow(QString(), m_dither);
    form->addRow(QString(), m_keepColours);
    form->addRow(tr("Colour &key:"), m_key);
    form->addRow(QString(), m_link);
    return form;
}

/// A photo is made small enough to run quickly; a keyed level keeps every pixel.
void ImportDialog::suggestSize()
{
    const Size room = addsLayer() ? worldToImportInto().size : CellSetup::defaultSize;
    QSize size(m_pictureSize.width, m_pictureSize.height);
    if (m_key->text().isEmpty())
        size.scale(QSize(room.width, room.height).boundedTo(size), Qt::KeepAspectRatio);
    m_size->setValue({size.width(), size.height()});
}

void ImportDialog::refresh()
{
    const bool makesCells = !m_backdrop->isChecked();
    m_chooser->setEnabled(makesCells && m_key->text().isEmpty());
    m_dither->setEnabled(makesCells && m_key->text().isEmpty());
    m_keepColours->setEnabled(makesCells);
    m_key->setEnabled(makesCells);
    m_leaveRoom->setEnabled(!addsLayer());
    try {
        readSettings();
        m_preview->preview(m_how, world().materials);
        m_import->setEnabled(true);
    } catch (const Error &error) {
        m_preview->explain(error.message());
        m_import->setEnabled(false);
    }
}

} // namespace silt::cells
