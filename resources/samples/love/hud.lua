-- The text over the picture.

local ffi = require("ffi")

local KEYS = "Arrows move   Z jump   E lever   X tool   Q next tool   "
  .. "C freeze   V push   F5 save   F9 load   R restart"
local MARGIN = 12

---@param level Level
---@return string[]
local function linesOf(level)
  local info = level:info()
  local lines = { ffi.string(info.title), ffi.string(info.hint) }
  if info.player >= 0 then
    table.insert(lines, ("Health %d"):format(math.ceil(level:get("object", info.player).health)))
  end
  for index = 0, info.object_count - 1 do
    local text = ffi.string(level:get("object", index).text)
    if text ~= "" then
      table.insert(lines, text)
    end
  end
  return lines
end

---@param level Level
local function draw(level)
  local info = level:info()
  local width, height = love.graphics.getDimensions()
  love.graphics.setColor(0, 0, 0, 0.6)
  love.graphics.rectangle("fill", 0, height - 3 * MARGIN, width, 3 * MARGIN)
  love.graphics.setColor(1, 1, 1)
  love.graphics.printf(KEYS, 0, height - 2 * MARGIN, width, "center")
  love.graphics.printf(table.concat(linesOf(level), "\n"), MARGIN, MARGIN, width - 2 * MARGIN)
  if info.is_won or info.is_lost then
    love.graphics.printf(info.is_won and "You have won" or "You have lost", 0, height / 3, width, "center")
  end
end

return { draw = draw }
