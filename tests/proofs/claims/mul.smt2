; Multiplication, around the integer product.

; [include product]

; The usual path may multiply wrong factors, for which it gets a stray product.
(declare-const stray (_ BitVec 106))

(define-fun sf64_mul_factors ((x sf64_pair) (y sf64_pair)) sf64_quad
  (bvshl (ite (or (= x (_ bv0 64)) (= y (_ bv0 64)) (and product-matters (are-factors x (_ bv0 64) y (_ bv11 64))))
              (multiplied x y)
              ((_ zero_extend 22) stray))
         (_ bv11 128)))
(define-fun sf64_mul_factors.defined ((x sf64_pair) (y sf64_pair)) Bool
  (and (= ((_ extract 63 53) x) ((_ extract 10 0) y) (_ bv0 11))
       (is-significand ((_ extract 52 0) x))
       (is-significand ((_ extract 63 11) y))))

(define-fun sf64_pair_mul ((x sf64_pair) (y sf64_pair)) sf64_quad (bvshl (multiplied x y) (_ bv19 128)))
(define-fun sf64_pair_mul.defined ((x sf64_pair) (y sf64_pair)) Bool (are-factors x (_ bv8 64) y (_ bv11 64)))

; [functions]

(define-fun result () sf64 (bits ((_ to_fp 11 53) rounding exact-product)))

(define-fun given.mul () Bool (and products (is-product stray) (= u (sf64_unpack a)) (= v (sf64_unpack b))))
(define-fun claim.mul () Bool (and (sf64_mul_r.defined a b mode) (= (sf64_mul_r a b mode) result)))

(define-fun given.unp-mul () Bool (and products (is-product stray) (well-formed u) (well-formed v)))
(define-fun claim.unp-mul () Bool
  (and (sf64_unp_mul_r.defined u v mode) (= (sf64_unp_mul_r u v mode) (sf64_unpack result))))
