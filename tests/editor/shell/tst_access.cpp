#include "editor/shell/commands/commands.h"
#include "editor/shell/preferences/settings.h"
#include "tests/studio/studio.h"
#include "tests/support/suite.h"

#include <QAccessible>
#include <QComboBox>
#include <QDockWidget>
#include <QLabel>
#include <QLineEdit>
#include <QMenuBar>
#include <QScrollArea>
#include <QSpinBox>
#include <QTabBar>
#include <QToolButton>

using namespace silt;
using namespace silt::test;

namespace {

QString describe(const QWidget *widget)
{
    QStringList path;
    for (; widget; widget = widget->parentWidget())
        path.prepend(widget->objectName().isEmpty() ? widget->metaObject()->className()
                                                    : widget->objectName());
    return path.join('/');
}

bool isNamed(QWidget *widget)
{
    // A combo box gives its value as its name.
    if (qobject_cast<QComboBox *>(widget)) {
        return !widget->accessibleName().isEmpty()
               || std::ranges::any_of(
                   widget->window()->findChildren<QLabel *>(),
                   [&](const QLabel *label) { return label->buddy() == widget; });
    }
    return !QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty();
}

/// The controls that have no name, or that no key leads to.
QStringList faultsOf(const QWidget &window, const std::vector<Command> &commands)
{
    QStringList faults;
    for (QWidget *widget : window.findChildren<QWidget *>()) {
        const QWidget *parent = widget->parentWidget();
        if (widget->objectName().startsWith("qt_") || widget->window() != &window
            || widget->focusProxy() || qobject_cast<const QComboBox *>(parent)
            || qobject_cast<const QLineEdit *>(parent) || qobject_cast<const QTabBar *>(parent)
            || qobject_cast<QTabBar *>(widget) || qobject_cast<QScrollArea *>(widget))
            continue;
        widget->ensurePolished();
        const bool takesTab = (widget->focusPolicy() & Qt::TabFocus) != 0;
        const auto *button = widget->isHidden() ? nullptr : qobject_cast<QToolButton *>(widget);
        if ((takesTab || button) && !isNamed(widget))
            faults.append("no name: " + describe(widget));
        if (button && !takesTab && !button->group()
            && std::ranges::find(commands, button->defaultAction(), &Command::action)
                   == commands.end())
            faults.append("no key: " + describe(widget) + ' ' + button->text());
    }
    return faults;
}

} // namespace

class AccessTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void everyControlHasANameAndAWayToIt_data()
    {
        QTest::addColumn<QString>("example");
        for (const char *example : {"hopper", "tracks", "torch"})
            QTest::newRow(example) << example;
    }

    void everyControlHasANameAndAWayToIt()
    {
        QFETCH(const QString, example);
        Studio studio;
        studio.trigger("example." + example);
        studio.trigger("run.stop");
        const std::vector<Command> commands = commandsIn(*studio.window().menuBar());
        QStringList faults = faultsOf(studio.window(), commands);
        int dialogs = 0;
        studio.answerAnyDialog([&](QDialog &dialog) {
            if (!dialog.inherits("QFileDialog"))
                faults += faultsOf(dialog, commands);
            ++dialogs;
            dialog.reject();
        });
        for (const auto &[action, title] : commands) {
            if (action->text().endsWith(u'…') || action->objectName().startsWith("help."))
                action->trigger();
        }
        faults += faultsOf(studio.find<QWidget>("manual"), commands);
        faults.removeDuplicates();
        QVERIFY(dialogs > 10);
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
    }

    void theKeysAloneDrawALine()
    {
        Studio studio;
        studio.open(designOf({100, 60}, {{}}));
        studio.canvas().zoomTo(2);
        studio.press(Qt::Key_L);
        studio.press(Qt::ALT | Qt::Key_Return);
        const Point from = studio.canvas().hoveredCell().value_or(Point());
        for (int step = 0; step < 4; ++step)
            studio.press(Qt::ALT | Qt::Key_Right);
        QCOMPARE(studio.canvas().hoveredCell(), from + Point(20, 0));
        studio.press(Qt::ALT | Qt::Key_Return);
        QCOMPARE(studio.document().history().count(), 1);
        QVERIFY(countOf(*studio.world(), "sand") > 20);
    }

    void oneKeyGoesRoundEveryOpenDock()
    {
        Studio studio;
        QList<QDockWidget *> left = studio.window().findChildren<QDockWidget *>();
        left.removeIf([](const QDockWidget *dock) { return dock->isHidden(); });
        while (!left.isEmpty()) {
            studio.press(Qt::Key_F4);
            QCOMPARE(left.removeIf([](const QDockWidget *dock) {
                return dock->isAncestorOf(QApplication::focusWidget());
            }),
                     1);
        }
        studio.press(Qt::Key_F4);
        QVERIFY(studio.canvas().hasFocus());
        studio.press(Qt::Key_F4);
        studio.press(Qt::Key_Escape);
        QVERIFY(studio.canvas().hasFocus());
    }

    void theLightThemeReachesThePlotsAndIsKept()
    {
        Studio studio;
        const auto lightness = [&] {
            const QWidget &plots = studio.find<QWidget>("plotsDock");
            return studio.screenshot()
                .copy(plots.geometry())
                .scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                .pixelColor(0, 0)
                .lightness();
        };
        QVERIFY(lightness() < 70);
        studio.trigger("theme.light");
        QVERIFY(lightness() > 220);
        QCOMPARE(settings::theme(), Theme::Light);
        studio.trigger("theme.dark");
    }
};

SILT_TEST_SUITE(AccessTest)
#include "tst_access.moc"
