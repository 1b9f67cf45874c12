-- What this game adds to the engine: a ray that freezes liquids, and a push that moves any body.

local C = require("silt").C

local FROST_RADIUS = 4
local RAY_SLOPE = 0.4

---@class Powers
---@field private level Level
---@field private player integer
---@field private ice integer?
---@field private reach number in cells
---@field private force number in cells of water times cells a tick
local Powers = {}
Powers.__index = Powers

---@param radius integer
---@return string mask
local function disc(radius)
  local bytes = {}
  for y = -radius, radius do
    for x = -radius, radius do
      table.insert(bytes, x * x + y * y <= radius * (radius + 1) and "\1" or "\0")
    end
  end
  return table.concat(bytes)
end

local frost = disc(FROST_RADIUS)

---A level tunes the powers by the properties `reach` and `force` of its player.
---@param level Level
---@param player integer
---@return Powers
function Powers.new(level, player)
  local properties = level:properties(player)
  return setmetatable({
    level = level,
    player = player,
    ice = level:findMaterial("ice"),
    reach = tonumber(properties.reach) or 50,
    force = tonumber(properties.force) or 500,
  }, Powers)
end

---Freezes the liquid around the place where the ray lands.
---@return {from: Vector, to: Vector} beam
function Powers:freeze()
  local player = self.level:get("object", self.player)
  local box = player.box
  local from = { x = box.x + (box.width - 1) / 2, y = box.y + (box.height - 1) / 2 }
  local to = { x = from.x + player.facing * self.reach, y = from.y + RAY_SLOPE * self.reach }
  local stops = bit.bor(C.SILT_PHASE_FIXED, C.SILT_PHASE_POWDER, C.SILT_PHASE_LIQUID)
  local hit = self.level:castRay(from, to, stops)
  if hit and self.ice then
    local side = 2 * FROST_RADIUS + 1
    local area = { x = hit.x - FROST_RADIUS, y = hit.y - FROST_RADIUS, width = side, height = side }
    self.level:paint(area, frost, self.ice, C.SILT_PHASE_LIQUID)
  end
  return { from = from, to = hit and { x = hit.x, y = hit.y } or to }
end

---Pushes away every body in front of the player.
---@return Box area
function Powers:push()
  local player = self.level:get("object", self.player)
  local box = player.box
  local x = player.facing > 0 and box.x + box.width or box.x - self.reach
  local area = { x = x, y = box.y, width = self.reach, height = box.height }
  for _, body in ipairs(self.level:bodiesIn(area)) do
    local centre = self.level:get("body", body).centre
    self.level:push(body, centre, { x = player.facing * self.force, y = 0 })
  end
  return area
end

return Powers
