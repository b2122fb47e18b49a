use crate::problems::offer;

fn checker(_input: &str, expected: &str, output: &str) -> Result<(), String> {
    let expected: f64 = expected.parse().unwrap();
    match output.parse::<f64>() {
        Ok(found) if (found - expected).abs() <= 1e-6 * expected.abs().max(1.0) => Ok(()),
        _ => Err("not a number within 1e-6 of the answer".into()),
    }
}

offer!(checker);
