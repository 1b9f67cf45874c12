-- libsilt for LuaJIT. The declarations come from the silt.h that pkg-config finds.

local ffi = require("ffi")

---@param variable string
---@return string
local function installed(variable)
  local pipe = assert(io.popen("pkg-config --variable=" .. variable .. " silt"))
  local folder = pipe:read("*l") or ""
  pipe:close()
  assert(folder ~= "", "pkg-config cannot find silt; set PKG_CONFIG_PATH")
  return folder
end

---@param path string
---@return string
local function contentOf(path)
  local file = assert(io.open(path, "rb"))
  local content = file:read("*a")
  file:close()
  return content
end

-- LuaJIT has no preprocessor.
local header = contentOf(installed("includedir") .. "/silt.h")
ffi.cdef((header:gsub("#ifdef __cplusplus.-#endif", ""):gsub("\n#[^\n]*", "")))

local C = ffi.load(installed("libdir") .. "/libsilt.so.1")
local failure = ffi.new("silt_error")

---Raises the library's message if a call has failed.
---@generic T
---@param result T
---@return T
local function checked(result)
  if not result or result == nil then -- A NULL pointer is true, but equal to nil.
    error(ffi.string(failure.message), 2)
  end
  return result
end

---@alias Vector {x: number, y: number}
---@alias Box {x: integer, y: integer, width: integer, height: integer}

---@class Level
---@field private handle ffi.cdata*
local Level = {}
Level.__index = Level

---@param path string of a .siltpack file
---@return Level
local function load(path)
  local pack = contentOf(path)
  local handle = checked(C.silt_load(pack, #pack, 0, failure))
  return setmetatable({ handle = ffi.gc(handle, C.silt_free) }, Level)
end

---Calls silt_get_KIND(), and returns the silt_KIND that it fills.
---@param kind "material"|"body"|"object"|"probe"|"goal"
---@param index integer
---@return any
function Level:get(kind, index)
  local result = ffi.new("silt_" .. kind)
  checked(C["silt_get_" .. kind](self.handle, index, result, failure))
  return result
end

---@return any info a silt_info
function Level:info()
  local info = ffi.new("silt_info")
  checked(C.silt_get_info(self.handle, info, failure))
  return info
end

---@param id string
---@return integer?
function Level:findMaterial(id)
  for index = 0, self:info().material_count - 1 do
    if ffi.string(self:get("material", index).id) == id then
      return index
    end
  end
end

---@param object integer
---@return table<string, string>
function Level:properties(object)
  local properties, property = {}, ffi.new("silt_property")
  for index = 0, self:get("object", object).property_count - 1 do
    checked(C.silt_get_property(self.handle, object, index, property, failure))
    properties[ffi.string(property.name)] = ffi.string(property.value)
  end
  return properties
end

---@param buttons integer
function Level:step(buttons)
  checked(C.silt_step(self.handle, ffi.new("silt_input", { buttons = buttons }), failure))
end

---@param from Vector
---@param to Vector
---@param phases integer
---@return any? hit a silt_hit
function Level:castRay(from, to, phases)
  local hit = ffi.new("silt_hit")
  checked(C.silt_cast_ray(self.handle, from, to, phases, hit, failure))
  return hit.is_hit and hit or nil
end

---@param box Box
---@return integer[]
function Level:bodiesIn(box)
  local count = ffi.new("size_t[1]")
  checked(C.silt_find_overlaps(self.handle, box, nil, 0, count, failure))
  local overlaps, bodies = ffi.new("silt_overlap[?]", count[0]), {}
  checked(C.silt_find_overlaps(self.handle, box, overlaps, count[0], count, failure))
  for index = 0, tonumber(count[0]) - 1 do
    if overlaps[index].kind == C.SILT_OVERLAP_BODY then
      table.insert(bodies, overlaps[index].index)
    end
  end
  return bodies
end

---@param box Box
---@param mask string? a byte for each cell
---@param material integer
---@param replaces integer phases
function Level:paint(box, mask, material, replaces)
  checked(C.silt_paint(self.handle, box, mask, material, replaces, failure))
end

---@param body integer
---@param place Vector
---@param impulse Vector
function Level:push(body, place, impulse)
  checked(C.silt_push_body(self.handle, body, place, impulse, failure))
end

---@param box Box
---@param pixels love.ImageData of the size of the box
function Level:draw(box, pixels)
  checked(C.silt_draw(self.handle, box, pixels:getFFIPointer(), 4 * box.width, failure))
end

---@return string
function Level:save()
  local size = ffi.new("size_t[1]")
  local bytes = checked(C.silt_save(self.handle, size, failure))
  return ffi.string(bytes, size[0])
end

---@param state string
function Level:restore(state)
  checked(C.silt_restore(self.handle, state, #state, failure))
end

return { C = C, load = load }
