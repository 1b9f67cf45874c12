#include "core/project/archive.h"

#include "core/io/error.h"
#include "core/io/files.h"

#include <quazip/quazipfile.h>

namespace silt {

ArchiveReader::ArchiveReader(const QByteArray &archive)
    : m_zip(std::make_unique<QuaZip>(&m_buffer))
{
    if (archive.isEmpty())
        throw Error(Tr::tr("the file is empty"));
    if (!archive.startsWith("PK"))
        throw Error(Tr::tr("it is not a Silt scene"));
    m_buffer.setData(archive);
    if (!m_zip->open(QuaZip::mdUnzip))
        throw Error(Tr::tr("the archive is damaged or cut short"));
}

ArchiveReader::~ArchiveReader() = default;

QByteArray ArchiveReader::read(const QString &name)
{
    if (!m_zip->setCurrentFile(name, QuaZip::csSensitive))
        throw Error(Tr::tr("it is missing from the archive"));
    QuaZipFile file(m_zip.get());
    if (file.open(QIODevice::ReadOnly)) {
        const qint64 size = file.usize();
        checkFileSize(size);
        constexpr qint64 maxGibibytes = 2;
        // A layer's file may be read once to measure it and once to load it, which counts as one.
        if (++m_reads[name] != 2)
            m_unpacked += size;
        if (m_unpacked > maxGibibytes << 30)
            throw Error(
                Tr::tr("the archive unpacks to more than the limit of %1 GiB").arg(maxGibibytes));
        QByteArray bytes = file.read(size);
        file.close(); // Closing verifies the checksum.
        if (bytes.size() == size && file.getZipError() == UNZ_OK)
            return bytes;
    }
    throw Error(Tr::tr("it is damaged"));
}

QByteArray pack(const NamedFiles &files)
{
    QBuffer buffer;
    QuaZip zip(&buffer);
    // Java's ZipInputStream refuses a stored file whose size comes after its content.
    zip.setDataDescriptorWritingEnabled(false);
    bool isWhole = zip.open(QuaZip::mdCreate);
    for (const auto &[name, bytes] : files) {
        QuaZipNewInfo info(name);
        info.dateTime = QDateTime({2000, 1, 1}, {12, 0});
        info.setPermissions(QFile::ReadOwner | QFile::WriteOwner | QFile::ReadGroup
                            | QFile::ReadOther);
        const bool isText = name.endsWith(".json"); // All other files are compressed already.
        QuaZipFile file(&zip);
        isWhole = isWhole
                  && file.open(QIODevice::WriteOnly, info, nullptr, 0, isText ? Z_DEFLATED : 0)
                  && file.write(bytes) == bytes.size();
        file.close();
    }
    zip.close();
    if (!isWhole || zip.getZipError() != ZIP_OK)
        throw Error(Tr::tr("cannot pack the archive"));
    return buffer.data();
}

} // namespace silt
