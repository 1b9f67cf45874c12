#include "core/formats/heights/tiff_file.h"

namespace silt {
namespace {

ByteDevice &deviceOf(thandle_t handle)
{
    return *static_cast<ByteDevice *>(handle);
}

toff_t seekInTiff(thandle_t handle, toff_t offset, int whence)
{
    ByteDevice &device = deviceOf(handle);
    const qint64 base = whence == SEEK_CUR ? device.pos() : whence == SEEK_END ? device.size() : 0;
    const toff_t place = base + offset;
    return place <= static_cast<toff_t>(device.size()) && device.seek(static_cast<qint64>(place))
               ? place
               : static_cast<toff_t>(-1);
}

} // namespace

TiffFile::TiffFile(const QByteArray &bytes)
    : m_device(bytes)
{
    // libtiff's messages are silenced, as failures show in what the calls return. This also quiets
    // Qt's decoder, which uses the same library and would print a line for each tag of a GeoTIFF.
    [[maybe_unused]] static const bool isQuiet = [] {
        TIFFSetErrorHandler(nullptr);
        TIFFSetWarningHandler(nullptr);
        return true;
    }();
    m_handle.reset(TIFFClientOpen(
        "", "r", &m_device,
        [](thandle_t handle, void *data, tmsize_t count) -> tmsize_t {
            return deviceOf(handle).read(static_cast<char *>(data), count);
        },
        [](thandle_t, void *, tmsize_t) -> tmsize_t { return -1; }, seekInTiff,
        [](thandle_t) { return 0; },
        [](thandle_t handle) -> toff_t { return deviceOf(handle).size(); }, nullptr, nullptr));
}

QString TiffFile::text(std::uint32_t tag) const
{
    const std::span<const char> characters = list<char>(tag, TIFF_ASCII);
    return QString::fromUtf8(characters).remove(QChar::Null).trimmed();
}

} // namespace silt
