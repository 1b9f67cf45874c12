#include "core/publish/gzip.h"
#include "core/publish/pack_file.h"
#include "core/runtime/byte_archive.h"
#include "tests/core/library/packed_level.h"
#include "tests/core/play/playground.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

/// Checks that a call, which is given `&error`, fails with that code and those words.
#define SILT_VERIFY_REFUSED(call, expected, words)                                                 \
    do {                                                                                           \
        silt_error error{};                                                                        \
        QVERIFY(!(call));                                                                          \
        QCOMPARE(error.code, expected);                                                            \
        QVERIFY2(QString(error.message).contains(words), error.message);                           \
    } while (false)

#define SILT_VERIFY_BAD(call, words) SILT_VERIFY_REFUSED(call, SILT_ERROR_BAD_ARGUMENT, words)

using namespace silt;
using namespace silt::test;

namespace {

/// It has one of each thing that can be asked for, and its body is number 1.
Design furnishedDesign()
{
    return Playground::designWith(
        Playground::playerAt(20, ", 'properties': {'a': 'b'}"), {},
        {block({30, 90, 10, 10}, "wood")},
        ", 'probes': [{'name': 'All', 'measures': 'amount', 'from': [0, 0], 'to': [9, 9]}],"
        "'goals': [{'rest_by': 100}]");
}

} // namespace

class LibraryErrorsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aDamagedPackIsRefused()
    {
        const QByteArray pack = packFileOf(furnishedDesign());
        QByteArray flipped = pack;
        flipped[pack.size() / 2] ^= 1;
        for (const QByteArray &bytes : {QByteArray(""), pack.chopped(1), flipped, gzipped("Hello")})
            SILT_VERIFY_REFUSED(silt_load(bytes.data(), bytes.size(), 1, &error),
                                SILT_ERROR_DAMAGED, "pack");
        SILT_VERIFY_BAD(silt_load(nullptr, 9, 1, &error), "NULL");
        SILT_VERIFY_BAD(silt_load(pack.data(), pack.size(), -1, &error), "threads");
        QVERIFY(!silt_load("", 0, 1, nullptr));
    }

    void anotherRevisionIsRefusedByName()
    {
        ByteWriter writer;
        writer.block(std::span("SILTPACK", 8));
        writer.number(9999, 0, 0);
        writer.number(1, 0, 0);
        const QByteArray pack = gzipped(QByteArrayView(writer.bytes()));
        for (const int revision : {9999, engineRevision})
            SILT_VERIFY_REFUSED(silt_load(pack.data(), pack.size(), 1, &error),
                                SILT_ERROR_OTHER_REVISION,
                                QString("engine revision %1 ").arg(revision));
    }

    void aRefusedStateChangesNothing()
    {
        Design design = sampleOf("cells").design;
        PackedLevel level(design);
        level.step(50);
        const QByteArray state = level.save();
        level.step(50);
        const QByteArray before = level.save();

        design.seed = Seed{2};
        const QByteArray foreign = PackedLevel(design).save();
        SILT_VERIFY_REFUSED(silt_restore(level.get(), foreign.data(), foreign.size(), &error),
                            SILT_ERROR_DAMAGED, "another pack");
        QByteArrayList damaged{"", state.first(5), state.chopped(1), state + 'x'};
        for (qsizetype index = 0; index < state.size(); index += state.size() / 50) {
            damaged.append(state);
            damaged.last()[index] ^= 1;
        }
        for (const QByteArray &bytes : damaged)
            SILT_VERIFY_REFUSED(silt_restore(level.get(), bytes.data(), bytes.size(), &error),
                                SILT_ERROR_DAMAGED, "damaged");
        QCOMPARE(level.save(), before);
    }

    void aMissingLevelIsAnError()
    {
        silt_free(nullptr);
        SILT_VERIFY_BAD(silt_get_info(nullptr, &m_info, &error), "NULL");
        SILT_VERIFY_BAD(silt_step(nullptr, nullptr, &error), "NULL");
        SILT_VERIFY_BAD(silt_get_events(nullptr, &m_count, &error), "NULL");
        SILT_VERIFY_BAD(silt_get_material(nullptr, 0, &m_material, &error), "NULL");
        SILT_VERIFY_BAD(silt_read_cells(nullptr, oneCell, &m_cell, &error), "NULL");
        SILT_VERIFY_BAD(silt_paint(nullptr, oneCell, nullptr, 1, SILT_PHASE_EMPTY, &error), "NULL");
        SILT_VERIFY_BAD(silt_cast_ray(nullptr, {}, {}, SILT_PHASE_FIXED, &m_hit, &error), "NULL");
        SILT_VERIFY_BAD(silt_find_overlaps(nullptr, oneCell, nullptr, 0, &m_count, &error), "NULL");
        SILT_VERIFY_BAD(silt_get_body(nullptr, 1, &m_body, &error), "NULL");
        SILT_VERIFY_BAD(silt_push_body(nullptr, 1, {}, {}, &error), "NULL");
        SILT_VERIFY_BAD(silt_get_object(nullptr, 0, &m_object, &error), "NULL");
        SILT_VERIFY_BAD(silt_get_property(nullptr, 0, 0, &m_property, &error), "NULL");
        SILT_VERIFY_BAD(silt_get_probe(nullptr, 0, &m_probe, &error), "NULL");
        SILT_VERIFY_BAD(silt_get_goal(nullptr, 0, &m_goal, &error), "NULL");
        SILT_VERIFY_BAD(silt_draw(nullptr, oneCell, m_pixel, 4, &error), "NULL");
        SILT_VERIFY_BAD(silt_get_hash(nullptr, &m_hash, &error), "NULL");
        SILT_VERIFY_BAD(silt_save(nullptr, &m_count, &error), "NULL");
        SILT_VERIFY_BAD(silt_restore(nullptr, "", 0, &error), "NULL");
    }

    void aMissingPlaceForTheResultIsAnError()
    {
        const PackedLevel loaded(furnishedDesign());
        silt_level *level = loaded.get();
        SILT_VERIFY_BAD(silt_get_info(level, nullptr, &error), "NULL");
        SILT_VERIFY_BAD(silt_get_events(level, nullptr, &error), "NULL");
        SILT_VERIFY_BAD(silt_get_material(level, 0, nullptr, &error), "NULL");
        SILT_VERIFY_BAD(silt_read_cells(level, oneCell, nullptr, &error), "NULL");
        SILT_VERIFY_BAD(silt_cast_ray(level, {}, {}, SILT_PHASE_FIXED, nullptr, &error), "NULL");
        SILT_VERIFY_BAD(silt_find_overlaps(level, oneCell, nullptr, 0, nullptr, &error), "NULL");
        SILT_VERIFY_BAD(silt_find_overlaps(level, oneCell, nullptr, 1, &m_count, &error), "NULL");
        SILT_VERIFY_BAD(silt_get_body(level, 1, nullptr, &error), "NULL");
        SILT_VERIFY_BAD(silt_get_object(level, 0, nullptr, &error), "NULL");
        SILT_VERIFY_BAD(silt_get_property(level, 0, 0, nullptr, &error), "NULL");
        SILT_VERIFY_BAD(silt_get_probe(level, 0, nullptr, &error), "NULL");
        SILT_VERIFY_BAD(silt_get_goal(level, 0, nullptr, &error), "NULL");
        SILT_VERIFY_BAD(silt_draw(level, oneCell, nullptr, 4, &error), "NULL");
        SILT_VERIFY_BAD(silt_get_hash(level, nullptr, &error), "NULL");
        SILT_VERIFY_BAD(silt_save(level, nullptr, &error), "NULL");
        SILT_VERIFY_BAD(silt_restore(level, nullptr, 9, &error), "NULL");
    }

    void aNumberOutOfRangeIsNamed()
    {
        const PackedLevel loaded(furnishedDesign());
        silt_level *level = loaded.get();
        for (const int index : {-1, 1, INT32_MAX}) {
            const QString number = QString::number(index);
            SILT_VERIFY_BAD(silt_get_object(level, index, &m_object, &error),
                            "no object " + number);
            SILT_VERIFY_BAD(silt_get_property(level, index, 0, &m_property, &error),
                            "no object " + number);
            SILT_VERIFY_BAD(silt_get_property(level, 0, index, &m_property, &error),
                            "no property " + number);
            SILT_VERIFY_BAD(silt_get_probe(level, index, &m_probe, &error), "no probe " + number);
            SILT_VERIFY_BAD(silt_get_goal(level, index, &m_goal, &error), "no goal " + number);
        }
        for (const int index : {-1, loaded.info().material_count, 257}) {
            SILT_VERIFY_BAD(silt_get_material(level, index, &m_material, &error), "no material");
            SILT_VERIFY_BAD(silt_paint(level, oneCell, nullptr, index, SILT_PHASE_EMPTY, &error),
                            "no material");
        }
        for (const int index : {-1, 0, 2, 65537}) {
            SILT_VERIFY_BAD(silt_get_body(level, index, &m_body, &error), "no body");
            SILT_VERIFY_BAD(silt_push_body(level, index, {}, {}, &error), "no body");
        }
    }

    void anImpossibleArgumentChangesNothing()
    {
        const PackedLevel loaded(furnishedDesign());
        silt_level *level = loaded.get();
        const Hash before = loaded.hash();
        for (const silt_box box :
             {silt_box{0, 0, -1, 1}, {INT32_MIN, 0, 1, 1}, {9, 9, INT32_MAX, 1}}) {
            SILT_VERIFY_BAD(silt_paint(level, box, nullptr, 1, SILT_PHASE_EMPTY, &error), "box");
            SILT_VERIFY_BAD(silt_find_overlaps(level, box, nullptr, 0, &m_count, &error), "box");
        }
        for (const silt_box box : {silt_box{-1, 0, 1, 1}, {0, 140, 1, 1}}) {
            SILT_VERIFY_BAD(silt_read_cells(level, box, &m_cell, &error), "beyond the world");
            SILT_VERIFY_BAD(silt_draw(level, box, m_pixel, 4, &error), "beyond the world");
        }
        for (const double number : {qQNaN(), qInf(), 1e300}) {
            SILT_VERIFY_BAD(silt_cast_ray(level, {}, {number, 0}, SILT_PHASE_FIXED, &m_hit, &error),
                            "vector");
            SILT_VERIFY_BAD(silt_push_body(level, 1, {0, number}, {}, &error), "vector");
            SILT_VERIFY_BAD(silt_push_body(level, 1, {}, {number, 0}, &error), "vector");
        }
        SILT_VERIFY_BAD(silt_draw(level, oneCell, m_pixel, 3, &error), "stride");
        SILT_VERIFY_BAD(silt_paint(level, oneCell, nullptr, 1, 32, &error), "phase");
        SILT_VERIFY_BAD(silt_cast_ray(level, {}, {}, 32, &m_hit, &error), "phase");
        const silt_input input{256};
        SILT_VERIFY_BAD(silt_step(level, &input, &error), "button");
        QCOMPARE(loaded.hash(), before);
    }

private:
    static constexpr silt_box oneCell{0, 0, 1, 1};

    silt_info m_info{};
    silt_material m_material{};
    silt_cell m_cell{};
    silt_hit m_hit{};
    silt_body m_body{};
    silt_object m_object{};
    silt_property m_property{};
    silt_probe m_probe{};
    silt_goal m_goal{};
    std::size_t m_count = 0;
    std::uint64_t m_hash = 0;
    std::uint8_t m_pixel[4]{};
};

SILT_TEST_SUITE(LibraryErrorsTest)
#include "tst_library_errors.moc"
