// Softmax regression on 8 by 8 images: the smallest model with the train-step signature.
func.func @train_step(
    %weights: tensor<64x10xf32>, %images: tensor<32x8x8xf32>, %labels: tensor<32xi32>, %rate: tensor<f32>
) -> (tensor<64x10xf32>, tensor<f32>, tensor<32x10xf32>) {
  %zero = stablehlo.constant dense<0.0> : tensor<f32>
  %batch = stablehlo.constant dense<32.0> : tensor<f32>
  %flat = stablehlo.reshape %images : (tensor<32x8x8xf32>) -> tensor<32x64xf32>
  %logits = stablehlo.dot %flat, %weights : (tensor<32x64xf32>, tensor<64x10xf32>) -> tensor<32x10xf32>
  %odds = stablehlo.exponential %logits : tensor<32x10xf32>
  %total = stablehlo.reduce(%odds init: %zero) applies stablehlo.add across dimensions = [1]
      : (tensor<32x10xf32>, tensor<f32>) -> tensor<32xf32>
  %totals = stablehlo.broadcast_in_dim %total, dims = [0] : (tensor<32xf32>) -> tensor<32x10xf32>
  %probabilities = stablehlo.divide %odds, %totals : tensor<32x10xf32>

  %classes = stablehlo.iota dim = 1 : tensor<32x10xi32>
  %wanted = stablehlo.broadcast_in_dim %labels, dims = [0] : (tensor<32xi32>) -> tensor<32x10xi32>
  %is_label = stablehlo.compare EQ, %classes, %wanted : (tensor<32x10xi32>, tensor<32x10xi32>) -> tensor<32x10xi1>
  %one_hot = stablehlo.convert %is_label : (tensor<32x10xi1>) -> tensor<32x10xf32>
  %masked = stablehlo.multiply %probabilities, %one_hot : tensor<32x10xf32>
  %at_label = stablehlo.reduce(%masked init: %zero) applies stablehlo.add across dimensions = [1]
      : (tensor<32x10xf32>, tensor<f32>) -> tensor<32xf32>
  %logs = stablehlo.log %at_label : tensor<32xf32>
  %sum = stablehlo.reduce(%logs init: %zero) applies stablehlo.add across dimensions = [0]
      : (tensor<32xf32>, tensor<f32>) -> tensor<f32>
  %mean = stablehlo.divide %sum, %batch : tensor<f32>
  %loss = stablehlo.negate %mean : tensor<f32>

  %errors = stablehlo.subtract %probabilities, %one_hot : tensor<32x10xf32>
  %gradient = stablehlo.dot_general %flat, %errors, contracting_dims = [0] x [0]
      : (tensor<32x64xf32>, tensor<32x10xf32>) -> tensor<64x10xf32>
  %mean_rate = stablehlo.divide %rate, %batch : tensor<f32>
  %rates = stablehlo.broadcast_in_dim %mean_rate, dims = [] : (tensor<f32>) -> tensor<64x10xf32>
  %change = stablehlo.multiply %rates, %gradient : tensor<64x10xf32>
  %updated = stablehlo.subtract %weights, %change : tensor<64x10xf32>
  return %updated, %loss, %logits : tensor<64x10xf32>, tensor<f32>, tensor<32x10xf32>
}

// Every weight starts at a thousandth of the seed.
func.func @init(%seed: tensor<i32>) -> tensor<64x10xf32> {
  %thousandth = stablehlo.constant dense<0.001> : tensor<f32>
  %number = stablehlo.convert %seed : (tensor<i32>) -> tensor<f32>
  %value = stablehlo.multiply %number, %thousandth : tensor<f32>
  %weights = stablehlo.broadcast_in_dim %value, dims = [] : (tensor<f32>) -> tensor<64x10xf32>
  return %weights : tensor<64x10xf32>
}
