-- Replaces the keyboard and the clock of the LÖVE sample. Each argument after the pack, such as
-- "right,c:60", holds keys for a number of ticks. Then this prints what the game draws.

local held = {}

---@param key string
---@return boolean
function love.keyboard.isDown(key)
  return held[key] == true
end

---@param step string
local function play(step)
  local keys, ticks = step:match("(.*):(%d+)")
  held = {}
  for key in keys:gmatch("%w+") do
    held[key] = true
    love.keypressed(key)
  end
  for _ = 1, tonumber(ticks) do
    love.update(1 / 60)
  end
end

---@param picture love.ImageData
---@return integer
local function countPaleBlue(picture)
  local count = 0
  for y = 0, picture:getHeight() - 1 do
    for x = 0, picture:getWidth() - 1 do
      local red, green, blue = picture:getPixel(x, y)
      count = count + (green > 0.7 and blue > red + 0.1 and 1 or 0)
    end
  end
  return count
end

---@return nil
local function printScreen()
  local canvas = love.graphics.newCanvas()
  ---@param text string
  function love.graphics.printf(text)
    print(text)
  end
  canvas:renderTo(love.draw)
  print("pale blue pixels: " .. countPaleBlue(canvas:newImageData()))
end

---@return integer status
local function quit()
  return 0
end

---@return fun(): integer
function love.run()
  local arguments = love.arg.parseGameArguments(arg)
  love.load(arguments)
  for index = 2, #arguments do
    play(arguments[index])
  end
  printScreen()
  return quit
end
