#pragma once

#include "core/kinds/kinds.h"
#include "core/project/project.h"
#include "tests/studio/studio.h"

#include <QAbstractButton>
#include <QComboBox>

namespace silt::test {

/// A studio with an empty scene of 200×120 cells, in which a level is made.
class LevelStudio : public Studio
{
public:
    LevelStudio()
    {
        open(designOf({200, 120}, {{}}));
        QObject::connect(&document(), &Document::announced, &m_listener,
                         [this](const QString &text) { said = text; });
    }

    const cells::Settings &settings() const
    {
        return CellSetup::of(*document().design().setup).world().settings;
    }
    const std::vector<SceneObject> &objects() const { return settings().objects.objects; }
    QStringList inputsOf(std::size_t index) const
    {
        QStringList names;
        for (const std::string &name : objects().at(index).inputs)
            names.append(QString::fromStdString(name));
        return names;
    }

    void place(const QString &type, Point foot)
    {
        trigger("place." + type);
        drag({foot});
    }

    void link(Point from, Point to)
    {
        press(Qt::SHIFT | Qt::Key_K);
        drag({from, to});
    }

    /// Chooses the entry of a list that has this text.
    void pick(const QString &id, const QString &text)
    {
        auto &list = find<QComboBox>(id);
        QVERIFY2(!list.isHidden() && list.findText(text) >= 0, qPrintable(id + ' ' + text));
        list.setCurrentIndex(list.findText(text));
        Q_EMIT list.activated(list.currentIndex());
    }

    /// It works wherever the button has been scrolled to.
    void push(const QString &id)
    {
        auto &button = find<QAbstractButton>(id);
        QVERIFY2(button.isVisible(), qPrintable(id));
        button.click();
    }

    bool survivesSaving()
    {
        press(Qt::CTRL | Qt::Key_S);
        return QTest::qWaitFor([this] { return !document().isModified(); })
               && CellSetup::of(*loadScene(path("scene.silt"), allKinds()).design.setup)
                          .world()
                          .settings
                      == settings();
    }

    QString said; ///< the last announcement

private:
    QObject m_listener;
};

} // namespace silt::test
