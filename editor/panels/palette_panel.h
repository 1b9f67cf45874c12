#pragma once

#include "editor/document/document.h"
#include "editor/panels/quick_materials.h"

#include <QHash>
#include <QWidget>

class QAbstractButton;
class QButtonGroup;
class QLineEdit;
class QScrollArea;

namespace silt {

/// Lists the scene's substances and the built-in ones by category, for choosing one to paint with.
class PalettePanel : public QWidget
{
    Q_OBJECT

public:
    explicit PalettePanel(QWidget *parent = nullptr);

    void setDocument(Document &document);
    QMenu &quickMenu() const { return m_quick->menu(); }

Q_SIGNALS:
    void chosen();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void followSetup();
    void rebuild();
    QAbstractButton *createHeading(const QString &category, bool isOpen);
    QAbstractButton *createButton(int index);
    std::vector<int> matches() const;
    void choose(const QString &id);
    void showChoice();

    Document *m_document = nullptr;
    SetupPointer m_setup;
    std::vector<Substance> m_substances; ///< the scene's own come first
    std::vector<Substance> m_own;
    /// The ids in a new scene's order, so that a button stays in place when the scene takes it.
    QStringList m_order;
    /// The categories that the user has opened or closed.
    QHash<QString, bool> m_isOpen;
    QString m_chosenId = "sand"; ///< by id, so that the choice carries over to the next scene
    QLineEdit *m_search;
    QuickMaterials *m_quick;
    QScrollArea *m_scroll;
    QButtonGroup *m_buttons;
};

} // namespace silt
