#include "core/formats/signed_png.h"
#include "core/io/files.h"
#include "core/record/frame_encoder.h"

#include <QFileInfo>

namespace silt {
namespace {

class PngSequenceEncoder final : public FrameEncoder
{
public:
    PngSequenceEncoder(FileWriter &writer, QString path)
        : m_writer(writer)
        , m_path(std::move(path))
    {
    }

    void add(const QImage &picture) override
    {
        m_writer.addSideFile(pathOfFrame(m_path, m_count++), encodeSignedPng(picture), isSignedPng);
    }

    Warnings finish() override
    {
        const QFileInfo next(pathOfFrame(m_path, m_count));
        if (!next.exists())
            return {};
        return {
            Tr::tr("%1 and any after it are left from an earlier export.").arg(next.fileName())};
    }

private:
    FileWriter &m_writer;
    QString m_path;
    int m_count = 0;
};

} // namespace

std::unique_ptr<FrameEncoder> createPngSequenceEncoder(FileWriter &writer, const QString &path)
{
    return std::make_unique<PngSequenceEncoder>(writer, path);
}

} // namespace silt
