#include "tests/support/samples.h"

#include "tests/support/written.h"

#include <QTest>

namespace silt::test {
namespace {

QByteArray probesAt(const QByteArray &material, const QByteArray &first, const QByteArray &second,
                    const QByteArray &farCorner)
{
    const auto probe = [&](const QByteArray &name, const QByteArray &quantity,
                           const QByteArray &to) {
        return "{'name': '" + name + "', 'measures': '" + quantity + "', 'material': '" + material
               + "', 'from': " + first + ", 'to': " + to + '}';
    };
    return ", 'probes': [" + probe("passed", "passed", second) + ',' + probe("flow", "flow", second)
           + ',' + probe("beyond", "amount", farCorner) + ']';
}

} // namespace

void addKinds()
{
    QTest::addColumn<QByteArray>("kind");
    for (const char *kind : {"cells", "terrain", "clouds"})
        QTest::newRow(kind) << QByteArray(kind);
}

Scene sampleOf(const QByteArray &kind, const QByteArray &moreKeys)
{
    QByteArray keys;
    if (kind == "cells") {
        keys = "'size': [96, 72], 'wind': 0.3, 'objects': {'items': ["
               "{'type': 'emitter', 'name': 'Tap', 'box': [4, 10, 6, 4], 'material': 'water', "
               "'rate': 6, 'speed': 2, 'direction': 0},"
               "{'type': 'emitter', 'name': 'Torch', 'box': [70, 30, 4, 4], 'material': 'smoke', "
               "'rate': 1}]}"
               + probesAt("water", "[48, 0]", "[48, 72]", "[96, 72]");
    } else if (kind == "terrain") {
        keys =
            "'size': [80, 40], 'cell': 0.01, "
            "'layers': [{'name': 'Bank', 'strata': [{'material': 'sand', 'top': 0.2, 'area': [0, "
            "0, 0.36, 0.4]}]}], "
            "'objects': {'items': [{'name': 'Ball', 'shape': 'ball', 'keys': ["
            "{'tick': 0, 'position': [0.2, 0.4, 0.2]}, {'tick': 60, 'position': [0.25, 0.15, 0.2]},"
            "{'tick': 300, 'position': [0.7, 0.15, 0.2]}]}]}"
            + probesAt("sand", "[0.4, 0]", "[0.4, 0.4]", "[0.8, 0.4]");
    } else {
        keys = "'room': [2, 2, 1], 'types': [{'id': 'water'}], 'objects': {'items': ["
               "{'type': 'cloud', 'name': 'Dam', 'of': 'water', 'count': 200, 'position': [-0.7, "
               "0, 0], 'size': [0.5, 1, 0.8]}]}"
               + probesAt("water", "[0, -2, -2]", "[0, 2, 2]", "[2, 2, 2]");
    }
    return sceneOf(kind, moreKeys.isEmpty() ? keys : keys + ", " + moreKeys);
}

Scene sampleOfRow(const QByteArray &moreKeys)
{
    const QFETCH(QByteArray, kind);
    return sampleOf(kind, moreKeys);
}

} // namespace silt::test
