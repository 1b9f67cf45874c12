---@param config table
function love.conf(config)
  config.window.title = "Freeze ray"
  config.window.width, config.window.height = 960, 540
  config.window.resizable = true
  config.modules.audio, config.modules.sound = false, false
end
