#pragma once

#include "core/project/data_files.h"

#include <QBuffer>

class QuaZip;

namespace silt {

/// Reads files from a ZIP archive in memory. Nothing is ever unpacked onto the disk.
class ArchiveReader final : public BundleReader
{
public:
    explicit ArchiveReader(const QByteArray &archive);
    ~ArchiveReader() override;

    QByteArray read(const QString &name) override;

private:
    QBuffer m_buffer;
    qint64 m_unpacked = 0;
    std::map<QString, int> m_reads;
    std::unique_ptr<QuaZip> m_zip;
};

/// Builds a ZIP archive whose bytes depend on nothing but the files.
QByteArray pack(const NamedFiles &files);

} // namespace silt
