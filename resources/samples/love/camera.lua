-- Shows the part of a level around its player, at a whole zoom.

---@class Camera
---@field private level Level
---@field private x number the place in the middle of the window
---@field private y number
---@field private pixels love.ImageData?
---@field private image love.Image?
local Camera = {}
Camera.__index = Camera

---@param level Level
---@return Camera
function Camera.new(level)
  local info = level:info()
  local camera = setmetatable({ level = level, x = info.width / 2, y = info.height / 2 }, Camera)
  camera:follow(1)
  return camera
end

---@param share number of the way to the player
function Camera:follow(share)
  local player = self.level:info().player
  if player >= 0 then
    local box = self.level:get("object", player).box
    self.x = self.x + share * (box.x + box.width / 2 - self.x)
    self.y = self.y + share * (box.y + box.height / 2 - self.y)
  end
end

---@param middle number
---@param wanted number
---@param world integer
---@return integer first
---@return integer length
local function stretchAround(middle, wanted, world)
  local length = math.min(math.ceil(wanted), world)
  return math.max(0, math.min(math.floor(middle - length / 2), world - length)), length
end

---Draws the level, and leaves LÖVE's coordinates as those of its cells.
---@return nil
function Camera:draw()
  local info = self.level:info()
  local width, height = love.graphics.getDimensions()
  local zoom = math.max(1, math.floor(height / info.view + 0.5))
  local box = {}
  box.x, box.width = stretchAround(self.x, width / zoom, info.width)
  box.y, box.height = stretchAround(self.y, height / zoom, info.height)

  if not self.image or self.image:getWidth() ~= box.width or self.image:getHeight() ~= box.height then
    self.pixels = love.image.newImageData(box.width, box.height)
    self.image = love.graphics.newImage(self.pixels)
    self.image:setFilter("nearest")
  end
  self.level:draw(box, self.pixels)
  self.image:replacePixels(self.pixels)

  local left, top = (width - zoom * box.width) / 2, (height - zoom * box.height) / 2
  love.graphics.translate(math.floor(left), math.floor(top))
  love.graphics.scale(zoom)
  love.graphics.setColor(1, 1, 1)
  love.graphics.draw(self.image)
  love.graphics.translate(-box.x, -box.y)
end

return Camera
