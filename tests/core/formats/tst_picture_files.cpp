#include "core/formats/picture_file.h"
#include "core/io/files.h"
#include "core/kinds/kinds.h"
#include "core/project/project.h"
#include "tests/support/files.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

#include <QBuffer>
#include <QImageWriter>
#include <QtEndian>
#include <zlib.h>

using namespace silt;

namespace {

QByteArray bigEndian(quint32 number)
{
    QByteArray bytes(4, 0);
    qToBigEndian(number, bytes.data());
    return bytes;
}

QByteArray pngChunk(const QByteArray &typeAndData)
{
    return bigEndian(typeAndData.size() - 4) + typeAndData
           + bigEndian(crc32(0, reinterpret_cast<const Bytef *>(typeAndData.constData()),
                             typeAndData.size()));
}

/// One row of 16-bit RGB, in which the colour 1111, 2222, 3333 is transparent.
QByteArray deepPng(quint32 width, const char *hexPixels)
{
    return "\x89PNG\r\n\x1a\n"
           + pngChunk("IHDR" + bigEndian(width) + bigEndian(1) + QByteArray::fromHex("1002000000"))
           + pngChunk("tRNS" + QByteArray::fromHex("111122223333"))
           + pngChunk("IDAT" + qCompress('\0' + QByteArray::fromHex(hexPixels)).mid(4))
           + pngChunk("IEND");
}

QByteArray savedAs(const char *format, QImageIOHandler::Transformations turn = {})
{
    QImage picture(8, 4, QImage::Format_RGB32);
    picture.fill(Qt::red);
    QBuffer file;
    QImageWriter writer(&file, format);
    writer.setTransformation(turn);
    writer.write(picture);
    return file.data();
}

} // namespace

class PictureFilesTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aDeepPngKeepsItsTransparentColour()
    {
        const QImage picture = decodePicture(deepPng(3, "ffff80800000 111122223333 111122223334"));
        QCOMPARE(picture.pixel(0, 0), qRgb(255, 128, 0));
        QCOMPARE(qAlpha(picture.pixel(1, 0)), 0);
        QCOMPARE(picture.pixel(2, 0), qRgb(0x11, 0x22, 0x33));
    }

    void otherFormatsAreRefusedByName()
    {
        SILT_VERIFY_FAILS(decodePicture("<svg width='8' height='8'><text>A</text></svg>"),
                          "does not read SVG");
        SILT_VERIFY_FAILS(decodePicture(savedAs("ppm")), "does not read PPM");
        for (const char *format : {"ico", "xpm", "wbmp"})
            QVERIFY2(!savedAs(format).isEmpty() && !isPicture(savedAs(format)), format);
    }

    void theSizeIsThatOfTheUprightPicture()
    {
        const QByteArray turned = savedAs("tiff", QImageIOHandler::TransformationRotate90);
        QCOMPARE(pictureSize(turned), (Size{4, 8}));
        QCOMPARE(sizeOf(decodePicture(turned)), (Size{4, 8}));
    }

    void aLayerOfTheWrongSizeIsRefusedByItsHeader()
    {
        const QTemporaryDir folder;
        saveScene({test::designOf({9, 9}, {{test::block({0, 0, 3, 3}, "sand")}})}, folder.path());
        const QDir data(folder.filePath("scene-data"));
        // Decoding it would fail, as it has no pixels.
        test::writeFile(data.entryInfoList({"*.png"}).at(0).filePath(), deepPng(5000, ""));
        SILT_VERIFY_FAILS(loadScene(folder.path(), allKinds()), "the picture is 5000×1");
    }
};

SILT_TEST_SUITE(PictureFilesTest)
#include "tst_picture_files.moc"
