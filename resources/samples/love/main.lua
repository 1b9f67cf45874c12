-- Plays any Silt level, with two powers that the engine lacks. In this folder:
--
--   silt-cli export level/scene.json -o ~/thin-ice.siltpack
--   love . ~/thin-ice.siltpack

local silt = require("silt")
local Camera = require("camera")
local Powers = require("powers")
local hud = require("hud")

local TICK = 1 / 60
local FLASH_TICKS = 10
local BUTTONS = {
  left = silt.C.SILT_BUTTON_LEFT,
  right = silt.C.SILT_BUTTON_RIGHT,
  up = silt.C.SILT_BUTTON_UP,
  down = silt.C.SILT_BUTTON_DOWN,
  z = silt.C.SILT_BUTTON_JUMP,
  e = silt.C.SILT_BUTTON_USE,
  x = silt.C.SILT_BUTTON_TOOL,
  q = silt.C.SILT_BUTTON_NEXT_TOOL,
}

local level, camera, powers, start, saved, beam, pushed
local flashTicks, unplayedTime = 0, 0

---@return integer
local function heldButtons()
  local buttons = 0
  for key, button in pairs(BUTTONS) do
    buttons = bit.bor(buttons, love.keyboard.isDown(key) and button or 0)
  end
  return buttons
end

---@return boolean
local function hasPowers()
  return powers ~= nil and level:get("object", level:info().player).health > 0
end

---@param arguments string[]
function love.load(arguments)
  level = silt.load(assert(arguments[1], "Usage: love FOLDER LEVEL.siltpack"))
  camera = Camera.new(level)
  local player = level:info().player
  powers = player >= 0 and Powers.new(level, player) or nil
  start = level:save()
  saved = start
  love.graphics.setNewFont(16)
end

---@param key string
function love.keypressed(key)
  if key == "v" and hasPowers() then
    pushed, flashTicks = powers:push(), FLASH_TICKS
  elseif key == "f5" then
    saved = level:save()
  elseif key == "f9" or key == "r" then
    level:restore(key == "r" and start or saved)
  elseif key == "escape" then
    love.event.quit()
  end
end

---@param seconds number
function love.update(seconds)
  -- A machine that cannot keep up plays slowly, rather than ever further behind.
  unplayedTime = math.min(unplayedTime + seconds, 4 * TICK)
  while unplayedTime >= TICK do
    unplayedTime = unplayedTime - TICK
    beam = love.keyboard.isDown("c") and hasPowers() and powers:freeze() or nil
    level:step(level:info().is_lost and 0 or heldButtons())
    camera:follow(0.1)
    flashTicks = math.max(flashTicks - 1, 0)
  end
end

---@return nil
function love.draw()
  love.graphics.push()
  camera:draw()
  if beam then
    love.graphics.setColor(0.7, 0.95, 1)
    love.graphics.line(beam.from.x + 0.5, beam.from.y + 0.5, beam.to.x + 0.5, beam.to.y + 0.5)
  end
  if flashTicks > 0 then
    love.graphics.setColor(1, 0.9, 0.6, 0.5 * flashTicks / FLASH_TICKS)
    love.graphics.rectangle("fill", pushed.x, pushed.y, pushed.width, pushed.height)
  end
  love.graphics.pop()
  hud.draw(level)
end
