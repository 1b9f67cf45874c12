#pragma once

#include "editor/document/document.h"
#include "editor/panels/quick_materials.h"

#include <QWidget>

class QAbstractButton;
class QButtonGroup;
class QLineEdit;
class QScrollArea;

namespace silt {

/// Lists the scene's substances by category, for choosing the one to paint with.
class PalettePanel : public QWidget
{
    Q_OBJECT

public:
    explicit PalettePanel(QWidget *parent = nullptr);

    void setDocument(Document &document);
    QMenu &quickMenu() const { return m_quick->menu(); }

Q_SIGNALS:
    void chosen();

private:
    void followSetup();
    void rebuild();
    QAbstractButton *createButton(int index);
    std::vector<int> matches() const;
    void choose(const QString &id);
    void showChoice();

    Document *m_document = nullptr;
    SetupPointer m_setup;
    std::vector<Substance> m_substances;
    QString m_chosenId = "sand"; ///< by id, so that the choice carries over to the next scene
    QLineEdit *m_search;
    QuickMaterials *m_quick;
    QScrollArea *m_scroll;
    QButtonGroup *m_buttons;
};

} // namespace silt
