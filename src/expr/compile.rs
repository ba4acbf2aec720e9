//! Turns CEL source into an [`Expr`], and refuses every name that the catalogue does not define.

use cel::common::ast::{self, CallExpr, ComprehensionExpr, LiteralValue, operators as cel_operators};
use cel::parser::PrattParser;

use super::{Expr, Function, Loop, Names, Operator, Type, Val, builtins};
use crate::error::unknown;

/// Bounds the recursion of the parser, of this module and of the evaluator.
const LONGEST_SOURCE: usize = 4000;
const DEEPEST: usize = 64;

type Typed = Result<(Expr, Type), String>;

impl Names<'_> {
    pub fn compile(&self, source: &str) -> Result<Expr, String> {
        self.compile_typed(source).map(|(expr, _)| expr)
    }

    pub fn compile_typed(&self, source: &str) -> Typed {
        if source.len() > LONGEST_SOURCE {
            return Err(format!("an expression may have at most {LONGEST_SOURCE} characters"));
        }
        let parsed = PrattParser::new()
            .max_recursion_depth(DEEPEST as u16)
            .parse(source)
            .map_err(|errors| {
                let reason = errors.errors.first().map_or("syntax error", |error| &error.msg);
                format!("cannot parse `{}`: {reason}", source.trim())
            })?;
        self.lower(&parsed.expr, 0)
    }

    fn lower(&self, expr: &ast::Expr, depth: usize) -> Typed {
        if depth > DEEPEST {
            return Err(format!("an expression may nest at most {DEEPEST} deep"));
        }
        let depth = depth + 1;
        match expr {
            ast::Expr::Literal(literal) => Ok((Expr::Constant(constant(literal)?), Type::Any)),
            ast::Expr::Ident(name) => match self.variables.iter().rposition(|(known, _)| known == name) {
                Some(slot) => Ok((Expr::Variable(slot), self.variables[slot].1.clone())),
                None => Err(unknown(
                    "name",
                    name,
                    self.variables
                        .iter()
                        .map(|(known, _)| known)
                        .filter(|known| !known.is_empty()),
                )),
            },
            ast::Expr::Select(select) if matches!(&select.operand.expr, ast::Expr::Ident(name) if name == "params") => {
                match self.params.iter().find(|(name, _)| *name == select.field) {
                    Some((_, value)) => Ok((Expr::Constant(value.clone()), Type::Any)),
                    None => Err(unknown(
                        "parameter",
                        &select.field,
                        self.params.iter().map(|(name, _)| name),
                    )),
                }
            }
            ast::Expr::Select(select) => {
                let (operand, of_type) = self.lower(&select.operand.expr, depth)?;
                let of_type = self.field_type(&of_type, &select.field)?;
                let field = Expr::Field(Box::new(operand), select.field.as_str().into());
                Ok(if select.test {
                    (Expr::Call(Function::Has, vec![field]), Type::Any)
                } else {
                    (field, of_type)
                })
            }
            ast::Expr::List(list) => {
                let items = list.elements.iter().map(|item| Ok(self.lower(&item.expr, depth)?.0));
                let items: Vec<Expr> = items.collect::<Result<_, String>>()?;
                let constant = |item: &Expr| {
                    if let Expr::Constant(value) = item {
                        Some(value.clone())
                    } else {
                        None
                    }
                };
                let constants: Option<Vec<_>> = items.iter().map(constant).collect();
                Ok((
                    constants.map_or(Expr::List(items), |values| Expr::Constant(Val::list(values, true))),
                    Type::Any,
                ))
            }
            ast::Expr::Call(call) => self.call(call, depth),
            ast::Expr::Comprehension(comprehension) => self.comprehension(comprehension, depth),
            ast::Expr::Map(_) | ast::Expr::Struct(_) | ast::Expr::Unspecified => {
                Err("map and message literals are not supported".to_owned())
            }
        }
    }

    /// The parser has already expanded `exists`, `all`, `filter` and `map` into folds, so they are told by their step.
    fn comprehension(&self, fold: &ComprehensionExpr, depth: usize) -> Typed {
        let unsupported =
            || Err("the loops are `exists`, `all`, `filter` and `map`, each with two arguments".to_owned());
        let ast::Expr::Call(step) = &fold.loop_step.expr else {
            return unsupported();
        };
        let appended = |expr: &ast::Expr| match expr {
            ast::Expr::Call(add) => match &add.args.get(1)?.expr {
                ast::Expr::List(list) => list.elements.first().map(|item| item.expr.clone()),
                _ => None,
            },
            _ => None,
        };
        let is_the_item = |expr| matches!(appended(expr), Some(ast::Expr::Ident(name)) if name == fold.iter_var);
        let (kind, body) = match (step.func_name.as_str(), &step.args[..]) {
            (cel_operators::LOGICAL_OR, [_, body]) => (Loop::Exists, Some(body.expr.clone())),
            (cel_operators::LOGICAL_AND, [_, body]) => (Loop::All, Some(body.expr.clone())),
            (cel_operators::CONDITIONAL, [body, kept, _]) if is_the_item(&kept.expr) => {
                (Loop::Filter, Some(body.expr.clone()))
            }
            _ => (
                Loop::Map,
                appended(&fold.loop_step.expr).filter(|_| step.func_name == cel_operators::ADD),
            ),
        };
        let Some(body) = body else { return unsupported() };
        let (range, range_type) = self.lower(&fold.iter_range.expr, depth)?;
        let (body, body_type) = self.with(&fold.iter_var, range_type.item()).lower(&body, depth)?;
        let of_type = match kind {
            Loop::Exists | Loop::All => Type::Any,
            Loop::Filter => range_type.item().list(),
            Loop::Map => body_type.list(),
        };
        let expr = Expr::Loop(kind, Box::new([range, body]));
        Ok((expr, of_type))
    }

    /// `f(x, y)` and `x.f(y)` are the same call.
    fn call(&self, call: &CallExpr, depth: usize) -> Typed {
        let arguments = call
            .target
            .as_deref()
            .into_iter()
            .chain(&call.args)
            .map(|argument| self.lower(&argument.expr, depth));
        let (mut arguments, types): (Vec<Expr>, Vec<Type>) =
            arguments.collect::<Result<Vec<_>, _>>()?.into_iter().unzip();
        let name = call.func_name.as_str();
        let wrong_count = |_| format!("`{name}` has the wrong number of operands");
        if let Some(operator) = operator(name) {
            return Ok((
                Expr::Binary(operator, Box::new(arguments.try_into().map_err(wrong_count)?)),
                Type::Any,
            ));
        }
        Ok(match name {
            cel_operators::LOGICAL_AND => (Expr::And(arguments), Type::Any),
            cel_operators::LOGICAL_OR => (Expr::Or(arguments), Type::Any),
            cel_operators::CONDITIONAL => {
                let of_type = types.into_iter().skip(1).reduce(Type::or).unwrap_or_default();
                (Expr::If(Box::new(arguments.try_into().map_err(wrong_count)?)), of_type)
            }
            cel_operators::LOGICAL_NOT => (Expr::Not(Box::new(arguments.remove(0))), Type::Any),
            cel_operators::NEGATE => {
                let operands = [arguments.remove(0), Expr::Constant(Val::Number(-1.0))];
                (Expr::Binary(Operator::Multiply, Box::new(operands)), Type::Any)
            }
            "any" | "every" if arguments.len() == 1 => {
                let kind = if name == "any" { Loop::Exists } else { Loop::All };
                let item = Expr::Variable(self.variables.len());
                (Expr::Loop(kind, Box::new([arguments.remove(0), item])), Type::Any)
            }
            cel_operators::INDEX => (
                Expr::Index(Box::new(arguments.try_into().map_err(wrong_count)?)),
                types[0].item(),
            ),
            _ => {
                let (function, of_type) = builtins::resolve(name, &mut arguments, &types, self)?;
                (Expr::Call(function, arguments), of_type)
            }
        })
    }
}

fn operator(name: &str) -> Option<Operator> {
    Some(match name {
        cel_operators::EQUALS => Operator::Equal,
        cel_operators::NOT_EQUALS => Operator::NotEqual,
        cel_operators::LESS => Operator::Less,
        cel_operators::LESS_EQUALS => Operator::LessOrEqual,
        cel_operators::GREATER => Operator::Greater,
        cel_operators::GREATER_EQUALS => Operator::GreaterOrEqual,
        cel_operators::IN => Operator::In,
        cel_operators::ADD => Operator::Add,
        cel_operators::SUBSTRACT => Operator::Subtract,
        cel_operators::MULTIPLY => Operator::Multiply,
        cel_operators::DIVIDE => Operator::Divide,
        _ => return None,
    })
}

fn constant(literal: &LiteralValue) -> Result<Val<'static>, String> {
    Ok(match literal {
        LiteralValue::Boolean(value) => Val::Bool(*value.inner()),
        LiteralValue::Double(value) => Val::Number(*value.inner()),
        LiteralValue::Int(value) => Val::Number(*value.inner() as f64),
        LiteralValue::UInt(value) => Val::Number(*value.inner() as f64),
        LiteralValue::String(value) => Val::Text(value.inner().into()),
        LiteralValue::Null => Val::Absent,
        LiteralValue::Bytes(_) => return Err("byte literals are not supported".to_owned()),
    })
}
